/* What LEON2 and LEON3 boards have in common.  SPDX-License-Identifier: MIT */
PROVIDE(__ram_start = 0x40000000);
PROVIDE(__ram_size = 64M);
PROVIDE(__usual_rom_start = 0);
PROVIDE(__rom_size = 8M);
PROVIDE(__timer_hz = 40000000);

INCLUDE board-sections.ld
