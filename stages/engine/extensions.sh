# Which extensions a build has: those of --extension, or else those that the prefix was built with.

extension_folders=() extension_names=() are_extensions_given=''
extension_record=share/aes-ise/extension-folders

# What a build reads of an extension's folder, as filters for rsync.
extension_parts=(--exclude='.*' --exclude=__pycache__ --include='/*.def' --include='/*.h'
    --include=/{rtl,libaes,programs,tests}/'***' --exclude='*')

name_of_extension() {
    local name=${1##*/}
    echo "${name//[^A-Za-z0-9_-]/_}"
}

add_extension() {
    local folder name index
    folder=$(realpath -ms -- "$1")
    name=$(name_of_extension "$folder")
    for index in "${!extension_names[@]}"; do
        [[ ! ${extension_folders[index]} -ef $folder ]] || return 0
        [[ ${extension_names[index]} != "$name" ]] ||
            die "the extensions '${extension_folders[index]}' and '$folder' have the same name"
    done
    extension_folders+=("$folder") extension_names+=("$name")
}

recorded_extensions() { cat "$prefix/$extension_record" 2>/dev/null || true; }

choose_extensions() {
    local folder
    while read -r folder; do
        if [[ -z $are_extensions_given ]]; then
            add_extension "$folder"
            [[ -d $folder ]] || warn "the extension $folder is gone; using the prefix's copy of it"
        elif [[ " ${extension_names[*]} " != *" $(name_of_extension "$folder") "* ]]; then
            warn "the prefix will no longer have the extension $folder"
        fi
    done < <(recorded_extensions)
}

# Mirrors each extension in a folder, under its name.
copy_extensions() {
    local index from
    rm -rf "$1"
    mkdir -p "$1"
    for index in "${!extension_names[@]}"; do
        from=${extension_folders[index]}
        [[ -d $from ]] || from=$prefix/share/aes-ise/extensions/${extension_names[index]}
        rsync -rLm --chmod=D755,F644 "${extension_parts[@]}" "$from/" "$1/${extension_names[index]}" \
            2>/dev/null || die "cannot read all of the extension $from"
    done
}

record_extensions() {
    rm -f "$prefix/$extension_record" "$prefix/$manifests/extension_folders"
    ((${#extension_folders[@]})) || return 0
    printf '%s\n' "${extension_folders[@]}" >"$prefix/$extension_record"
    echo "$extension_record" >"$prefix/$manifests/extension_folders"
}
