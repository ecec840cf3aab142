/* Count gives the time, and Compare the tick.  SPDX-License-Identifier: MIT */
#include "cp0.h"
#include "devices.h"

enum { TIMER_LINE = 7 };

static uint32_t period, next_tick;

uint32_t __board_take_microseconds(void)
{
    static bool is_running;
    static uint32_t taken_up_to;
    uint32_t now = READ_CP0(COUNT);

    if (!is_running)
        taken_up_to = now;
    is_running = true;
    uint32_t microseconds = (now - taken_up_to) / counts_per_microsecond();

    taken_up_to += microseconds * counts_per_microsecond();
    return microseconds;
}

unsigned __board_tick_line(void)
{
    return TIMER_LINE;
}

void __board_set_tick(uint32_t microseconds)
{
    period = microseconds * counts_per_microsecond();
    next_tick = READ_CP0(COUNT);
    if (period)
        __board_continue_tick();
}

/* A tick whose time has passed is skipped, or it would come only when Count wraps. */
void __board_continue_tick(void)
{
    uint32_t latest;

    do {
        latest = next_tick + (READ_CP0(COUNT) - next_tick) / period * period;
        next_tick = latest + period;
        WRITE_CP0(COMPARE, next_tick);
    } while (READ_CP0(COUNT) - latest >= period);
}
