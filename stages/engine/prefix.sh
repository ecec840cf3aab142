# The prefix, put together from the cached stages. It lists the files of each stage, so that a
# stale one can go without touching a user's own.

manifests=share/aes-ise/manifests

# A stage leaves in this folder what later stages need and users do not.
build_only=build-only

installed_files() { files_under "$1" | grep -v "^$build_only/" || true; }
is_installed() { [[ -f $prefix/$manifests/$1 ]]; }

remove_listed_files() {
    local file
    while read -r file; do
        rm -f -- "${prefix:?}/$file"
        (cd "$prefix" && rmdir -p -- "$(dirname "$file")" 2>/dev/null) || true
    done
}

install_stages() {
    local folder stage manifest
    mkdir -p "$prefix/$manifests" || die "cannot write to the prefix '$prefix'"
    for folder in "${finished[@]}"; do
        stage=${folder##*/}
        manifest=$prefix/$manifests/${stage%.*}
        [[ ! -f $manifest ]] || grep -vxFf <(installed_files "$folder") "$manifest" |
            remove_listed_files || true
    done
    for folder in "${finished[@]}"; do
        stage=${folder##*/}
        installed_files "$folder" >"$prefix/$manifests/${stage%.*}"
        rsync -rlptcHK --omit-dir-times --force --exclude="/$build_only" "$folder/" "$prefix/"
    done
}

uninstall_stages() {
    [[ -d $prefix/$manifests ]] || return 0
    local listed
    listed=$(cat "$prefix/$manifests"/* && cd "$prefix" && printf '%s\n' "$manifests"/*)
    remove_listed_files <<<"$listed"
    rmdir "$prefix" 2>/dev/null || true
}

# Builds and installs the planned stages.
install_planned() {
    lock_cache
    build_planned
    install_stages
    unlock_cache
}

command_clean() {
    lock_cache
    uninstall_stages
    # Renamed first, so that an interruption leaves no stage or tree half-deleted.
    local trash
    trash=$(mktemp -d "$cache/trash.XXXXXX")
    mv "$cache"/{stages,trees,work,logs} "$trash"
    [[ ! -d $cache/stock ]] || mv "$cache/stock" "$trash"
    rm -rf "$cache"/{trash.*,tools,partial,run,edits,python,synth}
    echo "Removed the installed files and the cache, except for $cache/downloads."
}
