# The C++ compiler for one CPU. It builds in the C compiler's work folder.

cxx_inputs() { input_stages "gcc-$cpu"; }

cxx_build() {
    local work=$cache/work/gcc-$cpu
    mkdir -p "$work"
    cd "$work" || exit
    gcc_configure
    make all-libcody
    gcc_make cc1plus xg++
    install -D -s -t "$(gcc_libexec)" gcc/cc1plus
    install -D -s gcc/xg++ "$dest/bin/$target-g++"
    ln "$dest/bin/$target"-{g,c}++
}
