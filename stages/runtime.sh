# Start-up code, system calls and board files for one CPU, in each of its multilibs.

runtime_inputs() {
    input_files runtime
    input_stages "newlib-$cpu"
    input_multilibs
}

runtime_build() {
    keep_work_for "${key_of[newlib-$cpu]}"
    own_tree runtime
    make -C "$src/runtime" TARGET="$target" BUILD="$work/out" DESTDIR="$dest" \
        EXTRA_FLAGS="$(path_flags .)" install
}
