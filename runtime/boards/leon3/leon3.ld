/* QEMU's leon3_generic.  Override a value with -Wl,--defsym=NAME=VALUE.
   SPDX-License-Identifier: MIT */
PROVIDE(__ram_start = 0x40000000);
PROVIDE(__ram_size = 64M);
PROVIDE(__uart_base = 0x80000100);

INCLUDE board-sections.ld
