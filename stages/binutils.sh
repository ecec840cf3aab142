# The assembler, linker and object tools for one CPU.

binutils_inputs() {
    input_package binutils
    input_files isa/aes_ise
    input_host_flags
}

binutils_make() {
    patched_tree binutils
    configure_once "$src/configure" --prefix="$nominal_prefix" --target="$target" \
        --disable-nls --disable-werror --disable-gprof --disable-gprofng --disable-gold \
        --disable-libctf --without-zstd --without-debuginfod --without-msgpack \
        --with-system-zlib --enable-plugins --enable-deterministic-archives \
        --with-pkgversion=aes-ise CFLAGS="$host_cflags" CFLAGS_FOR_BUILD="$host_cflags" MAKEINFO=true
    make MAKEINFO=true
}

binutils_build() {
    binutils_make
    make install-strip MAKEINFO=true DESTDIR="$(install_root)"
    rm -rf "${dest:?}"/{share,lib}
    install_licences binutils COPYING3
}
