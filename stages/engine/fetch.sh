# Upstream tarballs, as pinned in sources.tsv. Each lies in the download cache beside a record of
# its name and SHA-256, and is checked against that record whenever it is unpacked.

# Sets pin_version, pin_debian, pin_url, pin_hashes and download for a package.
read_pin() {
    local name row
    row=$(awk -v name="$1" '$1 == name' "$top/stages/sources.tsv")
    [[ -n $row ]] || die "unknown package '$1'; stages/sources.tsv lists the packages"
    read -r name pin_version pin_debian pin_url pin_hashes <<<"$row"
    download=$cache/downloads/$name-$(digest <<<"$pin_version $pin_hashes")
}

# Takes a file into the download cache if its hash is among the given ones.
accept_tarball() {
    local file=$1 origin=$2 hashes=$3 hash
    hash=$(sha256_of "$file")
    if [[ ,$hashes, != *,$hash,* ]]; then
        warn "ignoring $origin: it is truncated or altered (its SHA-256 is $hash)"
        return 1
    fi
    cp "$file" "$download/${file##*/}" &&
        echo "$hash ${file##*/}" >"$download/record.new" &&
        mv "$download/record.new" "$download/record"
}

fetch_from_folder() {
    local file
    for file in "$1/${pin_url##*/}" "$1/${pin_debian}_"*.orig.tar.{gz,xz,bz2}; do
        [[ ! -f $file ]] || ! accept_tarball "$file" "$file" "$pin_hashes" || return 0
    done
    return 1
}

# Runs an apt tool on private source lists, which needs no root and changes nothing in the system.
apt_home=$cache/apt apt_options=()
private_apt() {
    "$1" -o Dir::Etc::sourcelist="$apt_home/sources.list" -o Dir::Etc::sourceparts=/dev/null \
        -o Dir::State::lists="$apt_home/lists" -o Dir::Cache="$apt_home/cache" "${apt_options[@]}" \
        "${@:2}"
}

# update_debian_lists RELEASE KIND...: from the mirror that the system uses.
update_debian_lists() {
    local kind key='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
    mkdir -p "$apt_home"/{lists,cache/archives}/partial
    for kind in "${@:2}"; do
        # shellcheck disable=SC2016 # apt expands these
        {
            apt-get indextargets --format '$(REPO_URI) $(LABEL)'
            # Without package lists there are no labels, and a mirror's path has to tell what it is.
            apt-get indextargets --no-release-info --format '$(REPO_URI)' |
                sed -nE 's,.*/debian/?$,& Debian,p; s,.*/debian-security/?$,& Debian-Security,p'
        } | awk -v entry="$kind $key" -v release="$1" 'NF == 2 && !seen[$2]++ {
            if ($2 == "Debian") print entry, $1, release, "main"
            if ($2 == "Debian-Security") print entry, $1, release "-security main"
        }'
    done >"$apt_home/sources.list"
    [[ -s $apt_home/sources.list ]] && { private_apt apt-get update || true; }
}

# Prints "version hash file" for each of Debian's tarballs that the pin allows, pinned hashes first.
# A version that ends in a dot is a series, of which any release in apt's signed index will do.
debian_candidates() {
    private_apt apt-cache showsrc --only-source "$pin_debian" |
        awk -v hashes="$pin_hashes" -v series="_$pin_version" '
            $1 == "Version:" { version = $2 }
            length($1) == 64 && $3 ~ /\.orig\.tar\.[a-z0-9]+$/ {
                if (index(hashes, $1)) print 1, version, $1, $3
                else if (series ~ /\.$/ && index($3, series)) print 2, version, $1, $3
            }' | sort -u -k1,1 -k2,2Vr | cut -d' ' -f2-
}

fetch_from_debian() {
    local version hash file log=$cache/logs/fetch.log
    [[ $pin_debian != - ]] && has apt-get >/dev/null || return 1
    [[ -e $cache/apt/fresh-for-$$ ]] || update_debian_lists trixie deb-src &>>"$log" || return 1
    rm -f "$cache"/apt/fresh-for-* && touch "$cache/apt/fresh-for-$$"
    while read -r version hash file; do
        # Debian's own packaging is not needed, so its absence is no failure.
        (cd "$download/partial" &&
            private_apt apt-get source --download-only --only-source "$pin_debian=$version") \
            &>>"$log" </dev/null || true
        file=$download/partial/$file
        [[ ! -f $file ]] || ! accept_tarball "$file" "Debian's ${file##*/}" "$hash" || return 0
    done < <(debian_candidates 2>>"$log")
    return 1
}

fetch_from_upstream() {
    local file=$download/partial/${pin_url##*/}
    curl -fsSL --retry 2 --connect-timeout 20 -o "$file" "$pin_url" &&
        accept_tarball "$file" "$pin_url" "$pin_hashes"
}

# Makes sure of a package's tarball, and sets tarball and tarball_hash.
fetch() {
    local pin_version pin_debian pin_url pin_hashes download file
    read_pin "$1"
    if ! { read -r tarball_hash file <"$download/record" && [[ -f $download/$file ]]; } 2>/dev/null; then
        rm -rf "$download"
        mkdir -p "$download/partial"
        fetch_from_folder "$cache/downloads" ||
            { [[ -n $sources ]] && fetch_from_folder "$sources"; } ||
            fetch_from_debian || fetch_from_upstream ||
            die "cannot get a good copy of $1 from Debian's sources or from upstream." \
                "Download $pin_url and pass its folder with --sources DIR."
        rm -rf "$download/partial"
        read -r tarball_hash file <"$download/record"
    fi
    tarball=$download/$file
}

# Unpacks a package's pristine source into a new folder.
unpack() {
    local package=$1 folder=$2 tarball tarball_hash inner
    fetch "$package"
    if [[ $(sha256_of "$tarball") != "$tarball_hash" ]]; then
        warn "$tarball is truncated or altered; fetching it again"
        rm "$tarball"
        fetch "$package"
    fi
    rm -rf "$folder"
    mkdir -p "$folder"
    tar -xf "$tarball" -C "$folder" --strip-components=1 --no-same-owner
    # Debian's GCC is a tarball in a tarball.
    if inner=$(compgen -G "$folder/$package-*.tar.xz"); then
        tar -xf "$inner" -C "$folder" --strip-components=1 --no-same-owner
        rm "$inner"
    fi
}
