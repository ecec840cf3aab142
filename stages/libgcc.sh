# GCC's support library for one CPU. It builds in the compiler's work folder.

libgcc_inputs() { input_plain_compiler; }

libgcc_build() {
    local work=$cache/work/gcc-$cpu
    mkdir -p "$work"
    cd "$work" || exit
    gcc_make
    rm -rf "$target"
    make -j"$jobs" all-target-libgcc LIMITS_H_TEST=true
    make install-target-libgcc LIMITS_H_TEST=true DESTDIR="$(install_root)"
}
