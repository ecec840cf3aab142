/* What GCC calls for an atomic operation that the CPU has no instruction for.  Each runs with
   interrupts masked, which makes it atomic on one CPU.  SPDX-License-Identifier: MIT */
#ifndef ATOMIC_H
#define ATOMIC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first returns what the second takes. */
unsigned __mask_interrupts(void);
void __restore_interrupts(unsigned state);

/* Starts the definition of SYMBOL, a string.  GCC keeps these names for its builtins. */
#define ENTRY(type, name, symbol, ...)                                                             \
    __attribute__((weak)) type name(__VA_ARGS__) __asm__(symbol);                                  \
    type name(__VA_ARGS__)

/* One CPU sees its own accesses in order, so no entry reads its last arguments, the orders. */
#define ORDER int __attribute__((unused))

#endif
