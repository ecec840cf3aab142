# The extensions' table, headers and Verilog. The tools load the table, and are not built again.
# This stage also checks isa/, and runs before all others so that a mistake shows at once.

given_extensions=$cache/extensions

# A CPU that is installed gets the extensions too, so that its tools agree with one another.
extended_cpus() {
    local cpu
    for cpu in sparc mips; do
        [[ " ${cpus[*]} " != *" $cpu "* ]] && ! is_installed "gcc-$cpu" || echo "$cpu"
    done
}

extensions_inputs() {
    input_files extension isa
    copy_extensions "$given_extensions"
    ((${#extension_names[@]})) || return 0
    echo "${extension_names[*]}"
    extended_cpus
    (cd "$given_extensions" && hash_files .)
    input_files rtl/{adapters,check,flow,src} libaes/{backends.def,cmake} stages/{gcc.sh,sources.tsv}
}

extensions_install_table() {
    local cpu folder folders=(bin libexec) pin_version pin_debian pin_url pin_hashes download
    read_pin gcc
    install -D checked/library.so "$dest/lib/aes-ise/aes-ise-extensions.so"
    for cpu in $(extended_cpus); do
        folders+=("$cpu-elf/bin" "libexec/gcc/$cpu-elf/$pin_version")
        mkdir -p "$dest/$cpu-elf/include/aes_ise"
        cp -R checked/isa/aes_ise/extensions "$dest/$cpu-elf/include/aes_ise"
        cc -E -P -x c checked/isa/aes_ise/instructions.def \
            '-DAES_ISE_INSN(name,...)=DEFINE aes_ise_##name __builtin_aes_ise_##name' |
            sed 's/^DEFINE/#define/' >"$dest/$cpu-elf/include/aes_ise_builtins.h"
    done
    for folder in "${folders[@]}"; do
        mkdir -p "$dest/$folder"
        ln -sr "$dest/lib/aes-ise/aes-ise-extensions.so" "$dest/$folder"
    done
    mkdir -p "$dest/src/isa/aes_ise"
    cp -R checked/isa/aes_ise/extensions "$dest/src/isa/aes_ise"
}

extensions_write_record() {
    local name unit has_verilog hash
    printf 'extension\tsha256\tunit\thas_verilog\n'
    while read -r name unit _ has_verilog _; do
        hash=$(cd "$given_extensions/$name" && hash_files . | sha256_of /dev/stdin)
        printf '%s\t%s\t%s\t%s\n' "$name" "$hash" "$unit" "$has_verilog"
    done <checked/rows.tsv | awk '!seen[$0]++'
}

extensions_build() {
    local share=$dest/share/aes-ise
    rm -rf checked
    mkdir -p checked "$share" "$dest/$build_only"
    PYTHONPATH=$top/extension python3 -B -m aes_ise_extension checked \
        "${extension_names[@]/#/$given_extensions/}"
    extensions_write_record >"$share/extensions.tsv"
    ((${#extension_names[@]})) || return 0
    extensions_install_table
    cp -R "$given_extensions" "$share/extensions"
    [[ ! -d checked/rtl ]] || cp -R checked/rtl "$share"
    cp checked/rows.tsv "$dest/$build_only"
}

# Ends the build with a message about the copies, which it turns into one about the user's files.
refuse_extensions() {
    local message=$1 index
    for index in "${!extension_names[@]}"; do
        message=${message//"$given_extensions/${extension_names[index]}/"/"${extension_folders[index]}/"}
    done
    die "$message"
}

# Only the assembler knows a CPU's own mnemonics.
extensions_check_mnemonics() {
    local cpu=$1 trial=$cache/work/extensions/assembler taken place
    build_at_once "binutils-$cpu"
    ((status == 0)) || fail_with_log "binutils-$cpu" "$cache/logs/binutils-$cpu.log"
    install -D -t "$trial" "$(folder_of "binutils-$cpu")/bin/$cpu-elf-as" \
        "$(folder_of extensions)/lib/aes-ise/aes-ise-extensions.so"
    taken=$("$trial/$cpu-elf-as" -o /dev/null /dev/null 2>&1 |
        sed -nE "s/.*mnemonic \`(.*)' is already.*/\1/p" || true)
    [[ -n $taken ]] || return 0
    place=$(awk -F'\t' -v name="$taken" '$3 == name { print $5 }' \
        "$(folder_of extensions)/$build_only/rows.tsv")
    : "${place:=$top/isa/aes_ise/instructions.def}"
    refuse_extensions "$place: $taken: ${cpu^^} has an instruction of this name"
}

extensions_preflight() {
    local cpu status
    ! compgen -G "$given_extensions/*/rtl" >/dev/null || require verilog
    build_at_once extensions
    ((status == 0)) || refuse_extensions "$(tail -n 1 "$cache/logs/extensions.log")"
    ((${#extension_names[@]})) || return 0
    for cpu in "${cpus[@]}"; do extensions_check_mnemonics "$cpu"; done
}
