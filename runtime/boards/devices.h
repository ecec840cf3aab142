/* What a board supplies to the code that all boards share.  SPDX-License-Identifier: MIT */
#ifndef DEVICES_H
#define DEVICES_H

#include <stdbool.h>
#include <stdint.h>

#include "runtime.h"

/* The UART.  __board_get() is called only once __board_has_input() is true. */
void __board_init_uart(void);
void __board_put(unsigned char byte);
bool __board_has_input(void);
unsigned char __board_get(void);

/* Interrupts.  The board's entry code calls the last. */
#ifdef __sparc__
enum { BOARD_FIRST_LINE = 1, BOARD_LAST_LINE = 15 };
#else
enum { BOARD_FIRST_LINE = 0, BOARD_LAST_LINE = 7 };
#endif
void __board_start_interrupts(void);
void __board_enable_line(unsigned line, bool is_on);
void __board_dispatch(unsigned line);

/* The timers.  The first gives the time since its last call, and a period of 0 stops the tick. */
uint32_t __board_take_microseconds(void);
unsigned __board_tick_line(void);
void __board_set_tick(uint32_t microseconds);
void __board_continue_tick(void);

enum { MILLION = 1000000 };

/* 0 if a linker script of the program's own names no timer. */
static inline uint32_t counts_per_microsecond(void)
{
    extern const char __timer_hz[] __attribute__((weak));

    return ((uintptr_t)__timer_hz + MILLION / 2) / MILLION;
}

/* A program that dies ends with the status that a shell shows for the same death on a host. */
enum board_status {
    STATUS_SIGNAL = 128,
    STATUS_ILLEGAL = STATUS_SIGNAL + 4,
    STATUS_OTHER_TRAP = STATUS_SIGNAL + 5,
    STATUS_MISALIGNED = STATUS_SIGNAL + 7,
    STATUS_ARITHMETIC = STATUS_SIGNAL + 8,
    STATUS_BAD_ADDRESS = STATUS_SIGNAL + 11
};

struct board_trap {
    unsigned char number, status;
    const char *name;
};

/* The CPU's traps, ending with one that has no name. */
extern const struct board_trap __board_traps[];

/* Called on a stack of its own for a trap that nothing handles.  Reports it and exits. */
_Noreturn void __board_unexpected_trap(unsigned number, uint32_t pc);

#endif
