/* The steps of masked code, one instruction each.  SPDX-License-Identifier: MIT

   Two values with the same mask cancel it if one follows the other on a bus or in a register.  A
   compiler knows nothing of that, so these steps keep their order and their registers. */
#ifndef LIBAES_MASKED_STEPS_H
#define LIBAES_MASKED_STEPS_H

#include "words.h"

#if defined __sparc__
#define EITHER(sparc, mips) sparc
#elif defined __mips__ && !defined __mips16
#define EITHER(sparc, mips) mips
#endif

#ifdef EITHER
#define IN(sparc, mips) __asm__(EITHER(sparc, mips))
#define STEP(sparc, mips, plain, ...) __asm__ volatile(EITHER(sparc, mips) : __VA_ARGS__)
#else
#define IN(sparc, mips)
#define STEP(sparc, mips, plain, ...) ((void)(plain))
#endif

/* The errata of LEON3FT chips forbid some accesses to follow closely on others. */
#ifdef __FIX_LEON3FT_B2BST
#define ACCESS(instruction) "nop\n\tnop\n\t" instruction "\n\tnop\n\tnop"
#else
#define ACCESS(instruction) instruction
#endif

/* The state's columns A, their copies S that index the table, and two temporaries. */
#define MASKED_REGISTERS                                                                           \
    register uint32_t a0 IN("l0", "$8"), a1 IN("l1", "$9"), a2 IN("l2", "$10");                    \
    register uint32_t a3 IN("l3", "$11"), s0 IN("o0", "$12"), s1 IN("o1", "$13");                  \
    register uint32_t s2 IN("o2", "$14"), s3 IN("o3", "$15"), u IN("l4", "$24"), v IN("l5", "$25")

#define CLEAR(to) STEP("clr %0", "move %0, $0", to = 0, "=r"(to))
#define LOAD(to, word) STEP(ACCESS("ld %1, %0"), "lw %0, %1", to = (word), "=r"(to) : "m"(word))
#define STORE(word, from)                                                                          \
    STEP(ACCESS("st %1, %0"), "sw %1, %0", (word) = from, "=m"(word) : "r"(from))
#define XOR(to, a, b)                                                                              \
    STEP("xor %1, %2, %0", "xor %0, %1, %2", to = a ^ b, "=r"(to) : "r"(a), "r"(b))
#define SHIFT_UP(x, bits) STEP("sll %0, %1, %0", "sll %0, %0, %1", x <<= bits, "+r"(x) : "n"(bits))
#define SHIFT_DOWN(to, from, bits)                                                                 \
    STEP("srl %1, %2, %0", "srl %0, %1, %2", to = from >> bits, "=r"(to) : "r"(from), "n"(bits))
#define LOW_BYTE(to, from)                                                                         \
    STEP("and %1, 255, %0", "andi %0, %1, 255", to = from & 255, "=r"(to) : "r"(from))
#define LOOK_UP(x, table)                                                                          \
    STEP(ACCESS("ldub [%1 + %0], %0"), "addu %0, %1, %0\n\tlbu %0, 0(%0)",                         \
         x = ((const uint8_t *)(table))[x], "+r"(x)                                                \
         : "r"(table)                                                                              \
         : "memory")

/* Keeps what the compiler does to X, such as a builtin, between the steps on either side. */
#define SETTLE(x) STEP("", "", x, "+r"(x))

/* Between a word as it lies in memory and its big-endian value. */
#if LITTLE_ENDIAN_CPU && defined __mips_isa_rev && __mips_isa_rev >= 2
#define SWAP(x) STEP("", "wsbh %0, %0\n\trotr %0, %0, 16", x = big_endian(x), "+r"(x))
#else
#define SWAP(x) (x = big_endian(x))
#endif

#define CLEAR_REGISTERS                                                                            \
    do {                                                                                           \
        CLEAR(a0);                                                                                 \
        CLEAR(a1);                                                                                 \
        CLEAR(a2);                                                                                 \
        CLEAR(a3);                                                                                 \
        CLEAR(s0);                                                                                 \
        CLEAR(s1);                                                                                 \
        CLEAR(s2);                                                                                 \
        CLEAR(s3);                                                                                 \
        CLEAR(u);                                                                                  \
        CLEAR(v);                                                                                  \
    } while (0)

/* XORs into SUM the table's entries for the top byte of TOP, the second byte of SECOND, and so on,
   each in the same place.  Every index has one mask and every entry another, so the work on an
   index alternates with that on the entry before.  The last entry is left in V.  PENDING is a step
   that parts the first two indices: one that adds the V of the word before, or one on unrelated
   data. */
#define SUBSTITUTE(sum, table, top, second, third, last, pending)                                  \
    do {                                                                                           \
        SHIFT_DOWN(u, top, 24);                                                                    \
        LOOK_UP(u, table);                                                                         \
        pending;                                                                                   \
        SHIFT_DOWN(v, second, 16);                                                                 \
        SHIFT_UP(u, 24);                                                                           \
        LOW_BYTE(v, v);                                                                            \
        LOOK_UP(v, table);                                                                         \
        XOR(sum, sum, u);                                                                          \
        SHIFT_DOWN(u, third, 8);                                                                   \
        SHIFT_UP(v, 16);                                                                           \
        LOW_BYTE(u, u);                                                                            \
        LOOK_UP(u, table);                                                                         \
        XOR(sum, sum, v);                                                                          \
        SHIFT_UP(u, 8);                                                                            \
        LOW_BYTE(v, last);                                                                         \
        LOOK_UP(v, table);                                                                         \
        XOR(sum, sum, u);                                                                          \
    } while (0)

#endif
