toy_inputs() {
    input_package toy
    input_files isa/aes_ise
}

toy_build() {
    patched_tree toy
    configure_once "$src/configure" "$target"
    make -j"$jobs"
    make install DESTDIR="$dest"
    install_licences toy COPYING
}
