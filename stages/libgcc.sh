# GCC's support library and libgcov, for one multilib.

libgcc_inputs() {
    input_plain_compiler
    input_stages "newlib-$cpu"
    variant_flags
}

# Configures a library of GCC's tree for the multilib, with the installed compiler.
configure_gcc_library() {
    local flags
    flags="$(variant_flags) $(path_flags gcc)"
    "$src/$1/configure" --prefix="$nominal_prefix" --build="$("$src/config.guess")" \
        --{host,target}="$target" --with-cross-host=yes --with-newlib \
        --disable-{multilib,tls,shared,nls,tm-clone-registry} "${@:2}" \
        CC="$target-gcc $flags" CXX="$target-g++ $flags"
}

libgcc_make() {
    # GCC was built before newlib, and would have libgcov do without files.
    local make=(make INHIBIT_LIBC_CFLAGS=)
    # MIPS has nearly 2,000 members for fixed point, whose time goes mostly to these headers.
    printf '#include "%s.h"\n' tconfig tsystem coretypes tm libgcc_tm >shared.h
    # shellcheck disable=SC2016 # make expands these
    "${make[@]}" --eval 'shared: libgcc_tm.h; $(gcc_compile_bare) $(vis_hide) shared.h' shared
    "${make[@]}" CFLAGS-fixed-bit.c='-include shared.h'
}

libgcc_build() {
    local lib
    patched_tree gcc
    lib=$dest/lib/gcc/$target/$(<"$src/gcc/BASE-VER")
    keep_work_for "${key_of[$stage]}"
    # Its makefile expects to stand two folders below the compiler's.
    mkdir -p gcc/include "$target/libgcc"
    cp "$tools/$build_only"/gcc/* gcc
    cd "$target/libgcc" || exit
    configure_gcc_library libgcc
    libgcc_make
    install -D -m 644 -t "$lib/$variant" lib{gcc,gcov}.a crt*.o

    if [[ -z $variant ]]; then
        install -D -m 644 -t "$lib/include" unwind.h "$src/libgcc/gcov.h"
    else
        variant_flags | install -D -m 644 /dev/stdin "$dest/$target/lib/multilibs/$variant"
    fi
}
