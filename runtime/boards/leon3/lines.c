/* LEON's interrupt controller.  SPDX-License-Identifier: MIT */
#include <board.h>

#include "devices.h"

extern volatile uint32_t __interrupt_mask, __interrupt_clear;

/* The start-up code has only a weak stand-in for the entry, which would link nothing. */
__asm__(".global __board_has_interrupt_entry");

void __board_start_interrupts(void)
{
    enum { EVERY_LINE = 0xfffe, LOWEST_LEVEL = 0 };

    __interrupt_mask = 0;
    __interrupt_clear = EVERY_LINE;
    board_restore_interrupts(LOWEST_LEVEL);
}

void __board_enable_line(unsigned line, bool is_on)
{
    __interrupt_mask = (__interrupt_mask & ~(1u << line)) | is_on << line;
}
