# libaes and the legacy ciphers, for each multilib of one CPU.

libaes_inputs() {
    input_plain_compiler
    input_files libaes isa
}

# Objects stay good while isa/ only gains lines, as it does with a new instruction.
isa_only_grew() {
    [[ -d $work/source/isa ]] && ! grep -q '^<' < <(diff -rN "$work/source/isa" "$top/isa")
}

libaes_make() {
    local folder=$1
    cmake -S "$src/libaes" -B "$work/$folder" -G Ninja -DLIBAES_WERROR=ON \
        -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER="$tools/bin/$target-gcc" \
        -DCMAKE_C_FLAGS="-g1 -fno-asynchronous-unwind-tables ${3-}" -DLIBAES_MULTILIB="$2"
    ninja -C "$work/$folder" -j"$jobs"
    cmake --install "$work/$folder" --prefix "$dest/$target"
}

libaes_build() {
    isa_only_grew || rm -f "$work/settings"
    keep_work_for "$(input_plain_compiler | digest)"
    own_tree libaes isa
    # ninja goes by this header's time, which is that of the last GCC install.
    cp --remove-destination "$tools/$target/include/aes_ise_builtins.h" "$work/builtins.h"
    touch -d 2000-01-01 "$work/builtins.h"
    mv "$work/builtins.h" "$tools/$target/include/aes_ise_builtins.h"

    libaes_make default .
    if [[ $cpu == mips ]]; then
        libaes_make el el -EL
    else
        # With no floating point, one build serves both multilibs.
        install -D -m 644 -t "$dest/$target/lib/soft" "$dest/$target"/lib/*.a
    fi
}
