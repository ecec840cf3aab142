command_build() { plan binutils sparc; plan binutils mips; plan qemu; require build; install_planned; }
