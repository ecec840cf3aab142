# Multilibs: sets of libraries, each for the CPUs that some compiler flags describe. A set is the
# variant of the stages that build it. GCC's driver chooses among those listed in lib/multilibs/.

declare -A multilib_flags=([sparc-soft]=-msoft-float [mips-el]=-EL)

# Prints the names of a CPU's sets, but for the default one, which has none.
multilibs_of() { printf '%s\n' "${!multilib_flags[@]}" | sed -n "s/^$1-//p" | sort; }

# Prints the flags of the set in $cpu and $variant.
variant_flags() { echo "${multilib_flags[$cpu-$variant]-}"; }

# Plans the given stages for each set of each CPU.
plan_for_multilibs() {
    local cpu variant name
    for cpu in "${cpus[@]}"; do
        for name; do
            for variant in '' $(multilibs_of "$cpu"); do plan "$name" "$cpu" "$variant"; done
        done
    done
}

input_multilibs() {
    local variant
    for variant in $(multilibs_of "$cpu"); do echo "$variant $(variant_flags)"; done
}

keep_installed_multilibs() {
    local cpu file
    for cpu in "${cpus[@]}"; do
        for file in "$prefix/$cpu-elf/lib/multilibs"/*; do
            [[ ! -s $file ]] || multilib_flags[$cpu-${file##*/}]=$(<"$file")
        done
    done
}

# add_multilib CPU FLAG...: adds the set that the flags need, and sets variant to its name.
# The installed compiler knows which flags matter, and writes them in its output.
add_multilib() {
    local compiler=("$1-elf-gcc" "${@:2}" -x c -o - -) output flags
    output=$("${compiler[@]}" -S -fno-lto <<'END'
#if defined __mips__ && (_MIPS_SIM != _ABIO32 || defined __mips_eabi || __mips_isa_rev >= 6)
#error "the runtime needs the o32 ABI, and a MIPS release before 6"
#endif
END
    ) || die "cannot build libraries for: ${*:2}"
    flags=$(sed -nE 's/^\t\.asciz\t"flags ?(.*)"$/\1/p' <<<"$output")
    variant=$(sed -E 's/(^| )-m?(cpu=|arch=)?/-/g; s/-float|=//g; s/^-//' <<<"${flags,,}")
    [[ -z $variant ]] || multilib_flags[$1-$variant]=$flags
}
