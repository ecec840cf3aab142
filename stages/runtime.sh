# Start-up code, system calls and board files for one CPU.

runtime_inputs() {
    input_files runtime
    input_stages "newlib-$cpu"
}

runtime_build() {
    keep_work_for "${key_of[newlib-$cpu]}"
    own_tree runtime
    make -j"$jobs" -C "$src/runtime" TARGET="$target" BUILD="$work/out" DESTDIR="$dest" install
}
