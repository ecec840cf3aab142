# A small root of Debian's own mipsel binaries, and OpenSSL's test driver and data for it.
# Debian 12 is the last release with that port.

linux_root=mipsel-linux-gnu/root
linux_packages=(libc6 libatomic1 libgcc-s1 libssl3 libssl-dev openssl)
linux_downloads=$cache/downloads/bookworm-mipsel-$(echo "${linux_packages[*]}" | digest)

# Tries each version that the mirror lists, the newest first, since one may be missing.
fetch_newest() {
    local version
    for version in $(private_apt apt-cache madison "$1" | awk -v kind="$2" '$NF == kind { print $3 }'); do
        ! private_apt apt-get "${@:3}" "$1=$version" </dev/null || return 0
    done
    return 1
}

# Returns whether the packages are in the download cache. apt checks the archive's signature.
fetch_linux_root() (
    local package apt_home=$cache/apt-mipsel apt_options=(-oAPT::Architecture{,s}"=mipsel"
        -o Dir::State::status=/dev/null -o Acquire::Languages=none)
    [[ ! -d $linux_downloads ]] || return 0
    has apt-get >/dev/null && mkdir -p "$cache/logs" "$cache/downloads" || return 1
    local partial
    partial=$(mktemp -d "$linux_downloads.XXXXXX")
    trap 'rm -rf "$partial"' EXIT
    {
        update_debian_lists bookworm deb deb-src && cd "$partial" || return 1
        for package in "${linux_packages[@]}"; do fetch_newest "$package" Packages download || return 1; done
        fetch_newest openssl Sources source --download-only --only-source || true
        mv -T "$partial" "$linux_downloads" || [[ -d $linux_downloads ]]
    } &>>"$cache/logs/fetch.log"
)

linux_root_inputs() { (cd "$linux_downloads" && hash_files .); }

# Upstream's evp_test, linked against Debian's libcrypto.
linux_root_make_tester() {
    local tests=$dest/mipsel-linux-gnu/share/openssl-tests helpers=(apps_shims basic_output cb driver
        fake_random format_output main options output provider random stanza tests testutil_init)
    compgen -G "$linux_downloads/*.orig.tar.gz" >/dev/null || return 0
    tar -xf "$linux_downloads"/*.orig.tar.gz --strip-components=1 --no-same-owner --wildcards \
        '*/'{include/internal,include/crypto,apps/include,apps/lib/opt.c,e_os.h,crypto/evp/evp_local.h} \
        '*/test/'{evp_test.c,'testutil*','recipes/30-test_evp_data/evpciph_aes_*'}
    install -D -m 644 -t "$tests" test/recipes/*/*.txt
    # shellcheck disable=SC2046 # the flags are words
    mipsel-linux-gnu-gcc -s -w $(linux_flags "$dest") -I{.,include,apps/include} apps/lib/opt.c \
        test/evp_test.c $(printf 'test/testutil/%s.c ' "${helpers[@]}") -lcrypto -o "$tests/evp_test"
}

# Prints the compiler's flags for the root in the given prefix.
linux_flags() {
    local root=$1/$linux_root
    echo "-I$root"/usr/include{,/mipsel-linux-gnu} "-L$root/usr/lib/mipsel-linux-gnu"
}

linux_root_build() {
    local root=$dest/$linux_root package link
    keep_work_for "${key_of[$stage]}"
    mkdir -p "$root"
    for package in "$linux_downloads"/*.deb; do dpkg-deb -x "$package" "$root"; done
    rm -rf "$root"/usr/{lib/*/{gconv,*.a},share/{man,lintian}}
    find "$root/usr/share/doc" -type f ! -name copyright -delete
    # The emulator would follow these links, and read that list, in the host's files.
    while read -r link; do
        ln -sfnr "$root$(readlink "$link")" "$link"
    done < <(find "$root" -type l -lname '/*')
    find "$root" -xtype l -delete
    touch "$root/etc/ld.so.cache"
    linux_root_make_tester
}
