# The emulators: user mode and the two boards, for every CPU.

qemu_inputs() {
    input_package qemu
    input_files isa/aes_ise stages/qemu-requirements.txt
}

qemu_build() {
    local python targets
    python=$(python_environment "$top/stages/qemu-requirements.txt")
    targets=$(echo {sparc,mips,mipsel}-{linux-user,softmmu})
    patched_tree qemu
    configure_once "$src/configure" --prefix="$nominal_prefix" --python="$python/bin/python3" \
        --target-list="${targets// /,}" --without-default-features --without-default-devices \
        --with-devices-{sparc,mips,mipsel}=aes-ise --enable-plugins --enable-tcg \
        --disable-{download,docs,install-blobs,debug-info,werror,fdt} --with-pkgversion=aes-ise \
        -Doptimization=1
    ninja -j"$jobs" qemu-{,system-}{sparc,mips,mipsel}
    install -D -s -t "$dest/bin" qemu-{,system-}{sparc,mips,mipsel}
    install -D -m 644 -t "$dest/include" "$src/include/qemu/qemu-plugin.h"
    install_licences qemu COPYING LICENSE
}
