/* A LEON2, which differs from a LEON3 in where its devices are.  SPDX-License-Identifier: MIT */
PROVIDE(__uart_base = 0x80000070);
PROVIDE(__timer_base = 0x80000040);
PROVIDE(__timer_scaler = 0x80000064);
PROVIDE(__timer_line = 8);
PROVIDE(__interrupt_mask = 0x80000090);
PROVIDE(__interrupt_clear = 0x8000009c);

INCLUDE leon-memory.ld
