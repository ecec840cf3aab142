# libaes with the extensions' back ends and hashes added, for one multilib.

# Prints the names of the extensions that have any.
libaes_extensions() {
    local name
    for name in "${extension_names[@]}"; do
        [[ ! -d $given_extensions/$name/libaes ]] || echo "$name"
    done
}

# The compiler folds constants by these files, and ninja does not know.
input_extensions_tables() { (cd "$given_extensions" && hash_files . -maxdepth 2); }

extended_libaes_inputs() {
    [[ -n $(libaes_extensions) ]] || return 0
    input_stages "libaes-$cpu${variant:+-$variant}"
    input_extensions_tables
    (cd "$given_extensions" && hash_files ./*/libaes)
}

extended_libaes_build() {
    local names lib=$target/lib/$variant
    mapfile -t names < <(libaes_extensions)
    ((${#names[@]})) || return 0
    if [[ $cpu == sparc && $variant == soft ]]; then
        install -D -m 644 -t "$dest/$lib" "$tools/$target/lib/libaes.a"
        return
    fi
    keep_work_for "${names[*]} ${key_of[libaes-$cpu]} $(input_extensions_tables | digest)"
    own_tree libaes isa
    (cd "$given_extensions" && rsync -rcR --delete "${names[@]/%//libaes}" "$src/extensions")
    cp -a --remove-destination "$(folder_of extensions)/." "$tools"
    libaes_make -DLIBAES_ONLY_EXTENSIONS=ON \
        -DLIBAES_EXTENSIONS="$(printf '%s;' "${names[@]/#/$src/extensions/}")"

    install -D -m 644 -t "$dest/$target/include/libaes" out/include/libaes/*
    install -D -m 644 -t "$dest/$lib" "$tools/$lib/libaes.a"
    rm -rf members
    mkdir members
    "$target-ar" x --output members out/libaes.a
    "$target-ar" qs "$dest/$lib/libaes.a" members/*
}
