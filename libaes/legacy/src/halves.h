/* Blocks of 64 bits.  SPDX-License-Identifier: MIT */
#ifndef LEGACY_HALVES_H
#define LEGACY_HALVES_H

#include "words.h"
#include <legacy_ciphers.h>

#define UNROLL_ALL _Pragma("GCC unroll 64")
#define ROLLED _Pragma("GCC unroll 1")

typedef struct {
    uint32_t left, right;
} halves;

INLINE halves load_halves(const void *p, bool aligned)
{
    if (LIKELY(aligned))
        return (halves){load_aligned_word(p, 0), load_aligned_word(p, 1)};
    return (halves){load_word(p, 0), load_word(p, 1)};
}

INLINE void store_halves(void *p, halves x, bool aligned)
{
    if (LIKELY(aligned)) {
        store_aligned_word(p, 0, x.left);
        store_aligned_word(p, 1, x.right);
    } else {
        store_word(p, 0, x.left);
        store_word(p, 1, x.right);
    }
}

INLINE halves xor_halves(halves a, halves b)
{
    return (halves){a.left ^ b.left, a.right ^ b.right};
}

/* A 64-bit integer crosses a call in registers, where a structure would go through memory. */
INLINE uint64_t join_halves(halves x)
{
    return (uint64_t)x.left << 32 | x.right;
}

INLINE halves split_halves(uint64_t x)
{
    return (halves){(uint32_t)(x >> 32), (uint32_t)x};
}

/* WORD moved left by DISTANCE, or right if that is negative. */
INLINE uint32_t shift_by(uint32_t word, int distance)
{
    return distance < 0 ? word >> -distance : word << distance;
}

#endif
