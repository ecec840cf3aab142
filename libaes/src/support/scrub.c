/* Clears what calls leave in the dead stack and in registers.  SPDX-License-Identifier: MIT

   C can reach neither a free register window nor the top of its own frame, so this is assembly. */
#include "words.h"
#include <libaes/secret.h>

/* The deepest call, with room for the frame of an interrupt.  A test holds every call to it. */
enum { DEEPEST_CALL = 2560, GHASH_TABLE = 4096 };

/* Only the table hashes build their table on the stack, and few programs link them. */
extern const char libaes_ghash_table __attribute__((weak));
extern const char libaes_polyval_table __attribute__((weak));

size_t libaes_stack_bytes(void)
{
    return DEEPEST_CALL + (&libaes_ghash_table || &libaes_polyval_table ? GHASH_TABLE : 0);
}

#define BEGIN_FUNCTION                                                                             \
    ".pushsection .text.libaes_scrub_stack, \"ax\", @progbits\n"                                   \
    ".balign 4; .globl libaes_scrub_stack; .type libaes_scrub_stack, @function\n"
#define END_FUNCTION ".size libaes_scrub_stack, . - libaes_scrub_stack; .popsection\n"

/* clang-format off */
#if defined __sparc__ && !defined __arch64__
/* The registers come first, since an interrupt may copy them to the stack.  No store follows
   another closely enough for the errata of LEON chips. */
__asm__(BEGIN_FUNCTION
        "libaes_scrub_stack:\n"
        "   wr %g0, %y\n"
        "   .irp reg, o1, o2, o3, o4, o5; clr %\\reg; .endr\n"
#ifndef LIBAES_RESERVES_GLOBALS
        "   .irp reg, g2, g3, g4; clr %\\reg; .endr\n"
#endif
#ifndef _FLAT
        /* More windows than any call nests, however many the CPU has. */
        "   mov 12, %g1\n"
        "1: save %sp, -64, %sp\n"
        "   .irp reg, l0, l1, l2, l3, l4, l5, l6, l7, o0, o1, o2, o3, o4, o5; clr %\\reg; .endr\n"
        "   deccc %g1\n"
        "   bne 1b\n"
        "    clr %o7\n"
        "   mov 12, %g1\n"
        "2: restore\n"
        "   deccc %g1\n"
        "   bne 2b\n"
        "    nop\n"
#endif
        /* A callee may keep its arguments in its caller's frame. */
        "   .irp at, 68, 72, 76, 80, 84, 88; clr [%sp + \\at]; clr %g1; nop; .endr\n"
        "   add %o0, 16, %o0\n"
        "   andn %o0, 15, %o0\n"
        "   sub %sp, %o0, %sp\n"
        "   add %sp, 8, %o1\n"
        "   sub %o0, 16, %o2\n"
        "3: std %g0, [%sp + %o2]\n"
        "   tst %o2\n"
        "   std %g0, [%o1 + %o2]\n"
        "   bne 3b\n"
        "    sub %o2, 16, %o2\n"
#ifndef _SOFT_FLOAT
        "   add %sp, 72, %o1\n"
        "   .irp reg, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30\n"
        "   ldd [%o1 + %o0], %f\\reg\n"
        "   .endr\n"
#endif
        "   retl\n"
        "    add %sp, %o0, %sp\n"
        END_FUNCTION);

#elif defined __mips__ && !defined __mips64
#ifdef __mips_single_float
#define LOAD_FLOAT "lwc1"
#else
#define LOAD_FLOAT "ldc1"
#endif
__asm__(BEGIN_FUNCTION
        ".set push; .set reorder; .set noat; .set nomips16\n"
#ifdef __mips_micromips
        ".set micromips\n"
#endif
        "libaes_scrub_stack:\n"
        "   .irp reg, 1, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25; move $\\reg, $0; .endr\n"
#if !defined __mips_isa_rev || __mips_isa_rev < 6
        "   mthi $0; mtlo $0\n"
#endif
        /* A callee may keep its arguments in the first 16 bytes of its caller's frame. */
        "   addiu $2, $sp, 16\n"
        "   addiu $4, $4, 15\n"
        "   srl $4, $4, 4\n"
        "   sll $4, $4, 4\n"
        "   subu $sp, $sp, $4\n"
        "   move $3, $sp\n"
        "1: addiu $3, $3, 16\n"
        "   .irp at, -16, -12, -8, -4; sw $0, \\at($3); .endr\n"
        "   bne $3, $2, 1b\n"
#if defined __mips_hard_float && (__mips_fpr == 64 || defined __mips_single_float)
        "   .irp reg, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19; " LOAD_FLOAT " $f\\reg, 0($sp); .endr\n"
#endif
#ifdef __mips_hard_float
        "   .irp reg, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18; " LOAD_FLOAT " $f\\reg, 0($sp); .endr\n"
#endif
        "   addu $sp, $sp, $4\n"
        "   jr $31\n"
        ".set pop\n"
        END_FUNCTION);
/* clang-format on */

#else
/* On other CPUs, only the stack below this function's own frame. */
NOINLINE void libaes_scrub_stack(size_t bytes)
{
    libaes_wipe(__builtin_alloca(bytes + 1), bytes);
}
#endif
