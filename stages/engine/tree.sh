# Patched source trees in the cache. A tree is unpacked once; after that only the files whose
# content changes are written, so that make rebuilds little.

# Prints the folder with a package's series and files/: an open edit tree wins over the checkout's.
patches_of() {
    if [[ -d $top/edit/$1 ]]; then echo "$cache/edits/$1"; else echo "$top/$1-patches"; fi
}

# Prints the patches that a folder's series names.
series_of() {
    local name
    [[ -f $1/series ]] || return 0
    while read -r name || [[ -n $name ]]; do
        [[ -n $name && $name != \#* ]] || continue
        [[ -f $1/$name ]] || die "$1/series names $name, which does not exist"
        echo "$1/$name"
    done <"$1/series"
}

# Copies the files that aes-ise adds to a package into a folder.
add_new_files() {
    local patches=$1 folder=$2
    [[ ! -d $patches/files ]] || cp -R "$patches/files/." "$folder"
    if [[ -f $patches/series && -d $top/isa/aes_ise ]]; then
        mkdir -p "$folder/include"
        cp -R "$top/isa/aes_ise" "$folder/include"
    fi
}

# Notes what a file was, or that it was absent, before the tree's copy is first changed.
remember_original() {
    local home=$1 file=$2
    [[ ! -e $home/original/$file && ! -e $home/absent/$file ]] || return 0
    if [[ -e $home/source/$file ]]; then
        mkdir -p "$(dirname "$home/original/$file")"
        cp -p "$home/source/$file" "$home/saving"
        mv "$home/saving" "$home/original/$file"
    else
        install -D /dev/null "$home/absent/$file"
    fi
}

files_under() { find "$@" ! -type d -printf '%P\n' | sort -u; }

# Brings a package's tree up to date and sets src to it. A second argument names another package
# whose patches to use, and a third the only patches of its series to apply.
patched_tree() {
    local package=$1 only=${3-} home=$cache/trees/$1 patches series patch file tarball tarball_hash
    local overlay=$home/overlay
    patches=$(patches_of "${2:-$1}")
    src=$home/source
    fetch "$package"
    # The lanes of both CPUs ask for the same tree.
    exec 7>"$home.lock"
    flock 7
    if [[ ! -d $src || $(cat "$home/unpacked" 2>/dev/null) != "$tarball_hash" ]]; then
        rm -rf "$home"
        unpack "$package" "$src"
        mkdir "$home/original" "$home/absent"
        echo "$tarball_hash" >"$home/unpacked"
    fi

    series=$(series_of "$patches" | awk -v only="$only" 'index($0, only) || only == ""')
    rm -rf "$overlay"
    mkdir "$overlay"
    while read -r patch; do
        [[ -z $patch ]] || sed -nE 's,^(--- a|\+\+\+ b)/([^\t]*).*,\2,p' "$patch"
    done <<<"$series" | while read -r file; do remember_original "$home" "$file"; done
    cp -R "$home/original/." "$overlay"
    add_new_files "$patches" "$overlay"
    while read -r patch; do
        [[ -z $patch ]] ||
            patch -d "$overlay" -p1 --force --fuzz=0 --no-backup-if-mismatch -i "$patch" ||
            die "$patch does not apply"
    done <<<"$series"

    files_under "$overlay" | while read -r file; do remember_original "$home" "$file"; done
    rsync -rlc --executability "$overlay/" "$src"
    files_under "$home/original" "$home/absent" | while read -r file; do
        [[ -e $overlay/$file ]] || rm -f "$src/$file"
    done
    exec 7>&-
}

# Mirrors folders of the checkout in the work folder, whose path is the same for every clone and
# has no space, and sets src to it.
own_tree() {
    src=$work/source
    mkdir -p "$src"
    (cd "$top" && rsync -rlcR --executability --delete --exclude=__pycache__ "$@" "$src")
}
