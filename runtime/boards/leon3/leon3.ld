/* QEMU's leon3_generic.  Override a value with -Wl,--defsym=NAME=VALUE.
   SPDX-License-Identifier: MIT */
PROVIDE(__uart_base = 0x80000100);
PROVIDE(__timer_base = 0x80000310);
PROVIDE(__timer_scaler = 0x80000304);
PROVIDE(__timer_line = 6);
PROVIDE(__interrupt_mask = 0x80000240);
PROVIDE(__interrupt_clear = 0x8000020c);

INCLUDE leon-memory.ld
