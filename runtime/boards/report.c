/* The last words of a program that traps.  It avoids stdio, whose state may be the cause.
   SPDX-License-Identifier: MIT */
#include <unistd.h>

#include "devices.h"

static void put_text(const char *text)
{
    while (*text)
        __board_put(*text++);
}

static void put_hex(uint32_t value, int digits)
{
    put_text("0x");
    while (digits--)
        __board_put("0123456789abcdef"[value >> 4 * digits & 15]);
}

REPLACEABLE void __board_unexpected_trap(unsigned number, uint32_t pc)
{
    const struct board_trap *trap = __board_traps;

    while (trap->name && trap->number != number)
        trap++;
    put_text("unexpected trap ");
    put_hex(number, 2);
    if (trap->name) {
        put_text(" (");
        put_text(trap->name);
        put_text(")");
    }
    put_text(" at pc ");
    put_hex(pc, 8);
    put_text("\n");
    _exit(trap->name ? trap->status : STATUS_OTHER_TRAP);
}
