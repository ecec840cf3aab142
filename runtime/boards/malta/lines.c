/* The CPU's own eight interrupt lines.  SPDX-License-Identifier: MIT */
#include <board.h>

#include "cp0.h"
#include "devices.h"

enum { FIRST_LINE_BIT = 0x100, EVERY_LINE = 0xff00, INTERRUPTS_ON = 1 };

/* The start-up code has only a weak stand-in for the entry, which would link nothing. */
__asm__(".globl __board_has_interrupt_entry");

void __board_start_interrupts(void)
{
    WRITE_CP0(CAUSE, 0);
    WRITE_CP0(STATUS, (READ_CP0(STATUS) & ~EVERY_LINE) | INTERRUPTS_ON);
}

void __board_enable_line(unsigned line, bool is_on)
{
    uint32_t bit = FIRST_LINE_BIT << line;

    WRITE_CP0(STATUS, (READ_CP0(STATUS) & ~bit) | (is_on ? bit : 0));
}

/* Serves the highest line that asks.  Any other interrupts again afterwards. */
void __board_serve_interrupt(void)
{
    uint32_t asking = READ_CP0(CAUSE) & READ_CP0(STATUS) & EVERY_LINE;
    unsigned line = BOARD_LAST_LINE;

    if (!asking)
        return;
    while (!(asking & FIRST_LINE_BIT << line))
        line--;
    /* The two lines that software raises have no device to lower them. */
    if (line < 2)
        WRITE_CP0(CAUSE, READ_CP0(CAUSE) & ~(FIRST_LINE_BIT << line));
    __board_dispatch(line);
}
