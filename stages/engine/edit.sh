# edit and export: PKG-patches/ as a git tree, and back. In the tree, the tag `pristine` is
# upstream, each commit that changes an upstream file is a patch, and each new file is in files/.

# Git with settings that keep patches the same from one user to the next.
plain_git() {
    GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 git -c gc.auto=0 -c core.quotepath=off \
        -c user.name='aes-ise developers' -c user.email=aes-ise@example.invalid "$@"
}

format_patch() { plain_git format-patch --zero-commit --no-signature --no-renames --abbrev=7 "$@"; }

check_editable() {
    local known
    known=$(cd "$top" && echo *-patches | sed 's/-patches//g')
    [[ $# == 1 && " $known " == *" $1 "* ]] || die "$command takes one of: $known"
}

patches_digest() { input_files "$1-patches" | digest; }

command_edit() {
    check_editable "$@"
    local tree=$top/edit/$1 draft=$top/edit/.$1 patches=$top/$1-patches series patch
    if [[ ! -d $tree ]]; then
        require build
        lock_cache
        series=$(series_of "$patches")
        unpack "$1" "$draft"
        cd "$draft" || exit
        plain_git init -q -b aes-ise
        plain_git add -Af
        plain_git commit -qm "Upstream $1"
        plain_git tag pristine
        if [[ -d $patches/files ]]; then
            cp -R "$patches/files/." .
            plain_git add -Af
            plain_git commit -qm "Add the new files"
        fi
        while read -r patch; do
            [[ -z $patch ]] || plain_git am -q --whitespace=nowarn "$patch" ||
                die "$patch does not apply"
        done <<<"$series"
        patches_digest "$1" >.git/exported
        mv "$draft" "$tree"
    fi
    echo "Edit $tree; ./build.sh builds from it for as long as it exists."
    echo "Commit there, then write it back with: ./build.sh export $1"
}

# A patch keeps its topic while its subject stays; a new one takes its topic from the subject.
patch_topic() {
    local patch=$1 known=$2 subject old
    subject=$(grep -m1 '^Subject: ' "$patch")
    if old=$(grep -lxF -- "$subject" "$known"/*.patch 2>/dev/null | head -n 1); then
        old=${old##*/[0-9][0-9][0-9][0-9]-}
        echo "${old%.patch}"
    else
        tr -cs 'a-z0-9' - <<<"${subject,,}" | cut -d- -f3-7 | sed 's/-$//'
    fi
}

# Writes an edit tree into an empty folder, in the form of PKG-patches/.
write_patches() (
    local package=$1 out=$2 known=$top/$1-patches number=0 file name tip upstream_only=(.)
    cd "$top/edit/$package" || exit
    [[ $(<.git/exported) == "$(patches_digest "$package")" ]] ||
        die "$package-patches/ has changed since edit/$package was made from it." \
            "Move edit/$package away, or undo that change."
    {
        plain_git diff --name-only --no-renames --diff-filter=A pristine
        plain_git ls-files --others --exclude-standard
    } | sort -u >"$out/new"
    while read -r file; do
        mkdir -p "$out/files" && cp -P --parents "$file" "$out/files"
        upstream_only+=(":(exclude,literal)$file")
    done <"$out/new"
    rm "$out/new"

    tip=HEAD
    if ! plain_git diff --quiet HEAD -- "${upstream_only[@]}"; then
        # Dated as HEAD, so that the same edits make the same patch.
        GIT_AUTHOR_DATE=$(plain_git log -1 --format=%aI) && export GIT_AUTHOR_DATE
        tip=$(plain_git commit-tree -p HEAD -m 'Uncommitted changes' "$(plain_git stash create):")
    fi
    format_patch -q -N -o "$out/raw" "pristine..$tip" -- "${upstream_only[@]}"
    : >"$out/series"
    for file in "$out"/raw/*.patch; do
        [[ -s $file ]] || continue
        printf -v name '%04d-%s.patch' $((++number)) "$(patch_topic "$file" "$known")"
        mv "$file" "$out/$name"
        echo "$name" >>"$out/series"
    done
    rm -rf "$out/raw"
)

snapshot_edit() {
    rm -rf "${cache:?}/edits/$1"
    mkdir -p "$cache/edits/$1"
    write_patches "$1" "$cache/edits/$1"
}

snapshot_edits() {
    local tree
    for tree in "$top"/edit/*; do
        [[ -d $tree/.git ]] || continue
        echo "Using edit/${tree##*/} in place of ${tree##*/}-patches/"
        snapshot_edit "${tree##*/}"
    done
}

command_export() {
    check_editable "$@"
    [[ -d $top/edit/$1 ]] || die "there is no edit/$1; make it with: ./build.sh edit $1"
    lock_cache
    snapshot_edit "$1"
    rsync -rlc --executability --delete --include='/files/***' --include='/*.patch' \
        --include=/series --exclude='*' "$cache/edits/$1/" "$top/$1-patches"
    patches_digest "$1" >"$top/edit/$1/.git/exported"
    echo "Wrote $1-patches/:"
    sed 's/^/  /' "$top/$1-patches/series"
}
