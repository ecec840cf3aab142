# dist: the toolchain as a tarball, with its licences, its manual and the patches that made it.

# Writes a package's changes as one series that `git am` applies to upstream's tree: first the new
# files, isa/ among them, then the patches.
write_plain_series() (
    local patches out=$2 number=1 series patch name
    patches=$(patches_of "$1")
    series=$(series_of "$patches")
    mkdir -p "$out/new"
    cd "$out/new" || exit
    add_new_files "$patches" .
    plain_git init -q
    plain_git add -Af
    if ! plain_git diff --cached --quiet; then
        plain_git commit -qm "Add the new files of aes-ise"
        format_patch --root -N --stdout >"$out/0001-new-files.patch"
        number=2
    fi
    cd "$out" && rm -rf new
    while read -r patch; do
        [[ -n $patch ]] || continue
        name=${patch##*/}
        printf -v name %04d-%s $((number++)) "${name#[0-9][0-9][0-9][0-9]-}"
        cp "$patch" "$name"
    done <<<"$series"
    printf '%s\n' *.patch >series
)

add_release_files() {
    local file package
    for file in README.md ARCHITECTURE.md LICENSE docs examples; do
        [[ ! -e $top/$file ]] || cp -R "$top/$file" "$prefix"
    done
    # With isa/ beside it, libaes builds on its own for another compiler.
    mkdir -p "$prefix/src"
    for file in isa libaes runtime rtl; do
        [[ ! -e $top/$file || -e $prefix/src/$file ]] || cp -R "$top/$file" "$prefix/src"
    done
    for file in "$top"/*-patches/series; do
        package=${file%-patches/series} package=${package##*/}
        write_plain_series "$package" "$prefix/patches/$package"
    done
    cp "$top/stages/sources.tsv" "$prefix/patches"
}

command_dist() {
    local staging=$cache/dist tarball prefix
    tarball=$top/dist/aes-ise-$(uname -m).tar.xz prefix=$staging/aes-ise
    require build
    plan_toolchain
    lock_cache
    build_planned
    rm -rf "$staging"
    install_stages
    add_release_files
    mkdir -p "$top/dist"
    tar -c -C "$staging" --sort=name --owner=0 --group=0 --numeric-owner --exclude=__pycache__ \
        aes-ise | xz -2 -T"$jobs" >"$tarball.partial"
    mv "$tarball.partial" "$tarball"
    rm -rf "$staging"
    unlock_cache
    echo "Wrote $tarball; unpack it anywhere and put aes-ise/bin on PATH."
}
