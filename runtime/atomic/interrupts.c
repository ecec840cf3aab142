/* Masking interrupts.  User mode has none, and may not touch the CPU's state.
   SPDX-License-Identifier: MIT */
#include "atomic.h"
#include "runtime.h"

#ifdef __sparc__
enum { MASK_FIELD = 0xf00, MASKED = 0xf00 };
#define READ_STATE "rd %%psr, %0"
#define WRITE_STATE "wr %0, %%psr; nop; nop; nop"
#else
enum { MASK_FIELD = 1, MASKED = 0 };
#define READ_STATE "mfc0 %0, $12; nop"
#define WRITE_STATE "mtc0 %0, $12; ssnop; ssnop; ssnop; ehb"
#endif

/* Inline, since SPARC's state also names the current window. */
static inline __attribute__((always_inline)) unsigned exchange_mask(unsigned mask)
{
    unsigned state;

    if (__user_mode)
        return 0;
#if defined __mips_isa_rev && __mips_isa_rev >= 2
    /* In one step, so as not to undo what a handler does to the lines' masks meanwhile. */
    if (mask)
        __asm__ volatile("ei %0; ehb" : "=r"(state) : : "memory");
    else
        __asm__ volatile("di %0; ehb" : "=r"(state) : : "memory");
#else
    __asm__ volatile(READ_STATE : "=r"(state));
    __asm__ volatile(WRITE_STATE : : "r"((state & ~MASK_FIELD) | mask) : "memory", "cc");
#endif
    return state & MASK_FIELD;
}

REPLACEABLE unsigned __mask_interrupts(void)
{
    return exchange_mask(MASKED);
}

REPLACEABLE void __restore_interrupts(unsigned state)
{
    exchange_mask(state);
}
