/* What a board supplies to the code that all boards share.  SPDX-License-Identifier: MIT */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "runtime.h"

/* The UART.  __board_get() is called only once __board_has_input() is true. */
void __board_init_uart(void);
void __board_put(unsigned char byte);
bool __board_has_input(void);
unsigned char __board_get(void);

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
