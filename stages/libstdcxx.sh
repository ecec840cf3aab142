# The C++ library for one multilib.

libstdcxx_inputs() {
    libgcc_inputs
    input_files stages/libgcc.sh
}

libstdcxx_build() {
    local headers
    patched_tree gcc
    headers=$target/include/c++/$(<"$src/gcc/BASE-VER")
    keep_work_for "${key_of[$stage]}"
    mkdir -p libgcc libstdc++-v3
    # Its makefile takes this from a libgcc that was built beside it.
    cp "$src/libgcc/gthr-single.h" libgcc/gthr-default.h
    cd libstdc++-v3 || exit
    configure_gcc_library libstdc++-v3 --disable-{libstdcxx-pch,libstdcxx-backtrace} \
        --with-gxx-include-dir="$nominal_prefix/$headers" CFLAGS=-O2 CXXFLAGS='-O2 -nostdinc++'
    make
    install -D -m 644 -t "$dest/$target/lib/$variant" src/.libs/libstdc++.a \
        src/experimental/.libs/libstdc++exp.a libsupc++/.libs/libsupc++.a

    # Only the headers in the target's own folder differ between multilibs.
    make -C include install DESTDIR="$work/root"
    make -C libsupc++ install-data DESTDIR="$work/root"
    mkdir -p "$dest/$headers/$target"
    if [[ -z $variant ]]; then
        cp -R "$work/root$nominal_prefix/$headers/." "$dest/$headers"
    else
        cp -R "$work/root$nominal_prefix/$headers/$target" "$dest/$headers/$target/$variant"
    fi
}
