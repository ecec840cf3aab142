# libaes and the legacy ciphers, for one multilib.

libaes_inputs() {
    input_plain_compiler
    input_files libaes isa
    variant_flags
}

# Objects stay good while isa/ only gains lines, as it does with a new instruction.
isa_only_grew() {
    [[ -d $work/source/isa ]] && ! grep -q '^<' < <(diff -rN "$work/source/isa" "$top/isa")
}

# Builds $src/libaes in out/, with more options for CMake.
libaes_make() {
    local flags
    flags=$(variant_flags)
    [[ $cpu != sparc ]] || flags+=' -msoft-float'
    # ninja goes by this header's time, which is that of the last GCC install.
    cp --remove-destination "$tools/$target/include/aes_ise_builtins.h" "$work/builtins.h"
    touch -d 2000-01-01 "$work/builtins.h"
    mv "$work/builtins.h" "$tools/$target/include/aes_ise_builtins.h"

    cmake -S "$src/libaes" -B out -G Ninja -DLIBAES_IN_TOOLCHAIN=ON \
        -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER="$tools/bin/$target-gcc" \
        -DCMAKE_C_FLAGS="-g1 -fno-asynchronous-unwind-tables $flags $(path_flags .)" \
        -DLIBAES_MULTILIB="${variant:-.}" "$@"
    ninja -C out -j"$jobs"
}

libaes_build() {
    # With no floating point, one build serves SPARC with and without an FPU.
    if [[ $cpu == sparc && $variant == soft ]]; then
        install -D -m 644 -t "$dest/$target/lib/soft" "$tools/$target"/lib/lib{aes,legacy-ciphers}.a
        return
    fi
    isa_only_grew || rm -f "$work/settings"
    keep_work_for "$(input_plain_compiler | digest)"
    own_tree libaes isa
    libaes_make -DLIBAES_WERROR=ON
    cmake --install out --prefix "$dest/$target"
}
