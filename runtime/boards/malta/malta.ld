/* QEMU's malta.  Override a value with -Wl,--defsym=NAME=VALUE.  SPDX-License-Identifier: MIT */
PROVIDE(__ram_start = 0x80100000); /* the boot monitor keeps the first MiB */
PROVIDE(__ram_size = 63M);
PROVIDE(__usual_rom_start = 0x9fd00000); /* ...and that of the flash */
PROVIDE(__rom_size = 3M);
PROVIDE(__timer_hz = 160000000);
PROVIDE(__uart_base = 0xb80003f8);
PROVIDE(__uart_stride = 1);
PROVIDE(__reset_register = 0xbf000500);

INCLUDE board-sections.ld
