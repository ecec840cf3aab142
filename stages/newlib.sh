# The C library for one CPU. runtime/ takes the place of libgloss.

newlib_inputs() {
    input_plain_compiler
    input_package newlib
}

newlib_build() {
    patched_tree newlib
    keep_work_for "${key_of[$stage]}"
    "$src/configure" --prefix="$nominal_prefix" --target="$target" --disable-nls \
        --enable-newlib-io-long-long --enable-newlib-io-c99-formats --disable-libgloss \
        --disable-dependency-tracking MAKEINFO=true \
        CFLAGS_FOR_TARGET='-O2 -DHAVE_RENAME -ffunction-sections -fdata-sections'
    make -j"$jobs" all-target-newlib
    make install-target-newlib DESTDIR="$(install_root)"
    install_licences newlib COPYING.NEWLIB
}
