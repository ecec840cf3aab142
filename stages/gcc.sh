# The C compiler for one CPU, and <aes_ise.h>.

gcc_inputs() {
    input_package gcc
    input_files isa
    input_stages "binutils-$cpu"
}

# What decides the code made from source that uses no builtin, such as libgcc and newlib.
input_plain_compiler() {
    input_package binutils
    input_package gcc
    input_files stages/binutils.sh stages/gcc.sh
}

gcc_make() {
    local defaults=(--with-cpu=leon)
    [[ $cpu == sparc ]] || defaults=(--with-arch=mips32r2 --with-float=soft --with-tune=4kec)
    patched_tree gcc
    configure_once "$src/configure" --prefix="$nominal_prefix" --target="$target" "${defaults[@]}" \
        --enable-languages=c,lto --with-newlib --enable-initfini-array --with-gnu-as --with-gnu-ld \
        --disable-tls --disable-threads --disable-shared --disable-nls --disable-analyzer \
        --disable-plugin --disable-gcov --disable-tm-clone-registry --disable-libssp \
        --disable-libquadmath --disable-libcc1 --without-isl --without-zstd \
        --with-system-zlib --with-pkgversion=aes-ise CFLAGS=-O2 CXXFLAGS=-O2 MAKEINFO=missing
    make -j"$jobs" configure-gcc
    # Debian's tarball has stubs for manuals, which fail the check of tm.texi; this stamp skips it.
    touch -d '+1 year' gcc/s-tm-texi
    # LIMITS_H_TEST says that newlib will bring a <limits.h> to chain to.
    make -j"$jobs" all-gcc LIMITS_H_TEST=true
}

gcc_build() {
    local include=$dest/$target/include
    gcc_make
    make install-strip-gcc LIMITS_H_TEST=true DESTDIR="$(install_root)"
    rm -rf "${dest:?}"/{share,include,bin/*-lto-dump} "$dest"/lib*/gcc/*/*/install-tools
    mkdir -p "$include"
    cp -R "$top"/isa/aes_ise{,.h} "$include"
    cc -E -P -x c "$top/isa/aes_ise/instructions.def" \
        '-DAES_ISE_INSN(name,...)=DEFINE aes_ise_##name __builtin_aes_ise_##name' |
        sed 's/^DEFINE/#define/' >"$include/aes_ise_builtins.h"
    install_licences gcc COPYING3 COPYING.RUNTIME
}
