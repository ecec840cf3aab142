command_build() { for cpu in sparc mips; do plan binutils $cpu; plan gcc $cpu; plan libgcc $cpu; plan newlib $cpu; plan runtime $cpu; done; plan qemu; require build; install_planned; }
