# One gdb for both CPUs, with binutils' patch to the disassembler.

gdb_inputs() {
    input_package gdb
    input_package binutils
    input_files isa/aes_ise stages/gdb-launcher
}

gdb_build() {
    patched_tree gdb binutils 0001
    # A debugger waits on its user or its target, so the quicker build at -O0 costs little.
    configure_once "$src/configure" --prefix="$nominal_prefix" --target=sparc-elf \
        --enable-targets=mips-elf,mips-linux,sparc-linux \
        --program-prefix=aes-ise- --with-pkgversion=aes-ise \
        --disable-{nls,werror,sim,gdbserver,tui,source-highlight,libctf,libbacktrace} \
        --disable-{unit-tests,build-warnings,gdb-compile} --with-expat --with-system-zlib \
        --without-{python,guile,debuginfod,zstd,lzma,xxhash,babeltrace,intel-pt,amd-dbgapi} \
        CFLAGS='-O0 -std=gnu11' CXXFLAGS='-O0 -std=gnu++17' MAKEINFO=true
    make all-gdb MAKEINFO=true
    install -D -s gdb/gdb "$dest/libexec/aes-ise-gdb"
    install -D "$top/stages/gdb-launcher" "$dest/bin/aes-ise-gdb"
    ln -s aes-ise-gdb "$dest/bin/sparc-elf-gdb"
    ln -s aes-ise-gdb "$dest/bin/mips-elf-gdb"
    install_licences gdb COPYING3
}
