/* The first timer makes the tick, and the second runs free.  SPDX-License-Identifier: MIT */
#include "devices.h"

extern volatile struct timer {
    uint32_t counter, reload, control, unused;
} __timer_base[2];
extern volatile uint32_t __timer_scaler, __interrupt_clear;
extern const char __timer_line[];

/* Without __timer_hz, nothing here is called. */
#pragma weak __timer_base
#pragma weak __timer_scaler
#pragma weak __timer_line
#pragma weak __interrupt_clear

enum { ENABLE = 1, RESTART = 2, LOAD = 4, INTERRUPT = 8 };

/* LEON2's timers have no more bits than these. */
enum { COUNTER_BITS = 0xffffff };

static void start(volatile struct timer *timer, uint32_t reload, uint32_t control)
{
    /* Only once, since a write disturbs a timer that is running. */
    if (__timer_scaler != counts_per_microsecond() - 1)
        __timer_scaler = counts_per_microsecond() - 1;
    timer->reload = reload;
    timer->control = ENABLE | RESTART | LOAD | control;
}

uint32_t __board_take_microseconds(void)
{
    static bool is_running;
    static uint32_t latest;

    if (!is_running)
        start(&__timer_base[1], COUNTER_BITS, 0);
    uint32_t now = __timer_base[1].counter, before = is_running ? latest : now;

    is_running = true;
    latest = now;
    return (before - now) & COUNTER_BITS;
}

unsigned __board_tick_line(void)
{
    return (uintptr_t)__timer_line;
}

void __board_set_tick(uint32_t microseconds)
{
    __timer_base[0].control = 0;
    __interrupt_clear = 1 << __board_tick_line();
    if (microseconds)
        start(&__timer_base[0], microseconds - 1, INTERRUPT);
}

void __board_continue_tick(void)
{
}
