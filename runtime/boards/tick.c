/* The periodic tick.  SPDX-License-Identifier: MIT */
#include <board.h>
#include <stddef.h>

#include "devices.h"

enum { LONGEST_PERIOD = 10 * MILLION };

static board_handler *tick_handler;

/* Weak, so that a program without a clock does not pay for keeping one. */
#pragma weak board_microseconds

static void on_tick(unsigned line)
{
    __board_continue_tick();
    if (board_microseconds)
        board_microseconds();
    tick_handler(line);
}

int board_start_tick(uint32_t microseconds, board_handler *handler)
{
    if (microseconds - 1 >= LONGEST_PERIOD || !handler)
        return fail_with(EINVAL);
    if (!counts_per_microsecond())
        return fail_with(ENOSYS);
    board_stop_tick();
    tick_handler = handler;
    __board_set_tick(microseconds);
    return board_set_handler(__board_tick_line(), on_tick);
}

void board_stop_tick(void)
{
    if (!counts_per_microsecond())
        return;
    board_set_handler(__board_tick_line(), NULL);
    __board_set_tick(0);
}
