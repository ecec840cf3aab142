# libaes as a shared library in the Linux root, by Debian's own cross compiler.

linux_libaes_inputs() {
    input_files libaes isa stages/linux_root.sh
    mipsel-linux-gnu-gcc --version
}

# linux_cmake FOLDER OPTION...: builds a project of $src, and installs it in the root.
linux_cmake() {
    cmake -S "$src/$1" -B out -G Ninja -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_C_COMPILER=mipsel-linux-gnu-gcc -DCMAKE_INSTALL_PREFIX=/usr \
        -DCMAKE_C_FLAGS="-Werror $(linux_flags "$tools") $(path_flags .)" "${@:2}"
    ninja -C out -j"$jobs"
    DESTDIR=$dest/$linux_root cmake --install out
}

linux_libaes_build() {
    keep_work_for "$(mipsel-linux-gnu-gcc --version)"
    own_tree libaes isa
    linux_cmake libaes -DBUILD_SHARED_LIBS=ON -DLIBAES_MULTILIB=mipsel-linux-gnu
}
