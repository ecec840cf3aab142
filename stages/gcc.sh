# The C compiler for one CPU, gcov, and <aes_ise.h>.

gcc_inputs() {
    input_package gcc
    input_files isa stages/gcc-speed.mk
    input_host_flags
    input_stages "binutils-$cpu"
}

# GCC is configured for C++ too, so that `./build.sh c++` has only that front end to compile.
gcc_configure() {
    local defaults=(--with-cpu=leon)
    [[ $cpu == sparc ]] || defaults=(--with-arch=mips32r2 --with-float=soft --with-tune=4kec)
    patched_tree gcc
    configure_once "$src/configure" --prefix="$nominal_prefix" --target="$target" "${defaults[@]}" \
        --enable-languages=c,c++,lto --with-newlib --enable-initfini-array --with-gnu-{as,ld} \
        --disable-{multilib,tls,threads,shared,nls,analyzer,plugin,tm-clone-registry} \
        --disable-{libssp,libquadmath,libcc1,fixincludes} --without-{isl,zstd} --with-system-zlib \
        --with-pkgversion=aes-ise CFLAGS="$host_cflags" CXXFLAGS="$host_cxxflags" MAKEINFO=missing
    make configure-gcc all-{libiberty,libcpp,libdecnumber,libbacktrace,lto-plugin}
    # Debian's tarball has stubs for manuals, which fail the check of tm.texi; this stamp skips it.
    touch -d '+1 year' gcc/s-tm-texi
    cp "$top/stages/gcc-speed.mk" gcc/speed.mk
}

# Makes the given targets of gcc/Makefile.
gcc_make() {
    # LIMITS_H_TEST says that newlib will bring a <limits.h> to chain to.
    # build_libobjdir lets the generators use the host's libraries, in place of a second copy.
    make -C gcc -f Makefile -f speed.mk LIMITS_H_TEST=true build_libobjdir=.. "$@"
}

gcc_libexec() { echo "$dest/libexec/gcc/$target/$(<"$src/gcc/BASE-VER")"; }

gcc_install_programs() {
    local program
    make install-strip-lto-plugin DESTDIR="$(install_root)"
    gcc_make install-headers DESTDIR="$(install_root)"
    install -D -s -t "$(gcc_libexec)" gcc/{cc1,lto1,lto-wrapper,collect2}
    install -D -s gcc/xgcc "$dest/bin/$target-gcc"
    ln "$dest/bin/$target-gcc"{,"-$(<"$src/gcc/BASE-VER")"}
    for program in "${gcc_helpers[@]}"; do install -s "gcc/$program" "$dest/bin/$target-$program"; done

    # Plain ar, nm and ranlib look here for what reads LTO objects.
    mkdir "$dest/lib/bfd-plugins"
    ln -sr "$(gcc_libexec)/liblto_plugin.so" "$dest/lib/bfd-plugins/$target-lto.so"
}

gcc_build() {
    local include=$dest/$target/include gcc_helpers=(cpp gcc-{ar,nm,ranlib} gcov{,-dump,-tool})
    gcc_configure
    gcc_make cc1 lto1 lto-wrapper collect2 xgcc "${gcc_helpers[@]}" libgcc-support
    gcc_install_programs
    install -D -m 644 -t "$dest/$build_only/gcc" \
        gcc/{libgcc.mvars,{auto-host,config,insn-constants,insn-modes,options,tconfig,tm,version}.h}

    mkdir -p "$include"
    cp -R "$top"/isa/aes_ise{,.h} "$include"
    cc -E -P -x c "$top/isa/aes_ise/instructions.def" \
        '-DAES_ISE_INSN(name,...)=DEFINE aes_ise_##name __builtin_aes_ise_##name' |
        sed 's/^DEFINE/#define/' >"$include/aes_ise_builtins.h"
    install_licences gcc COPYING3 COPYING.RUNTIME
}
