/* QEMU's malta.  Override a value with -Wl,--defsym=NAME=VALUE.  SPDX-License-Identifier: MIT */
PROVIDE(__ram_start = 0x80100000); /* the boot monitor keeps the first MiB */
PROVIDE(__ram_size = 63M);
PROVIDE(__uart_base = 0xb80003f8);
PROVIDE(__uart_stride = 1);
PROVIDE(__reset_register = 0xbf000500);

INCLUDE board-sections.ld
