/* A 128-bit carry-less product from nine 32-bit ones.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_GHASH_KARATSUBA_H
#define LIBAES_GHASH_KARATSUBA_H

#include "field.h"

enum { FACTORS = 9 };

/* Makes the compiler finish a sum here.  Left alone, it gathers all of the terms before it adds
   any, and they do not fit in the registers. */
INLINE uint32_t settled(uint32_t value)
{
    __asm__ volatile("" : "+r"(value));
    return value;
}

/* Three factors for each of the low half, the high half and their sum. */
INLINE void split_factors(uint32_t factor[FACTORS], element value)
{
    UNROLL
    for (int i = 0; i < 2; i++) {
        factor[i] = value.word[i];
        factor[3 + i] = value.word[2 + i];
        factor[6 + i] = value.word[i] ^ value.word[2 + i];
    }
    UNROLL
    for (int i = 0; i < FACTORS; i += 3)
        factor[i + 2] = factor[i] ^ factor[i + 1];
}

/* The product of two halves, in a form that is cheap to sum over several blocks. */
typedef struct half_product {
    uint32_t bottom, overlap, top; /* the products of the low words and of the high words */
    uint32_t sum_low, sum_high;    /* the product of the sums */
} half_product;

INLINE element join_half(half_product half)
{
    return (element){{half.bottom, half.bottom ^ half.overlap ^ half.sum_low,
                      half.top ^ half.overlap ^ half.sum_high, half.top}};
}

INLINE void join_product(uint32_t product[8], const half_product half[3])
{
    element low = join_half(half[0]), high = join_half(half[1]), sum = join_half(half[2]);
    UNROLL
    for (int i = 0; i < 2; i++) {
        uint32_t overlap = low.word[2 + i] ^ high.word[i];
        product[i] = low.word[i];
        product[2 + i] = low.word[i] ^ overlap ^ sum.word[i];
        product[4 + i] = high.word[2 + i] ^ overlap ^ sum.word[2 + i];
        product[6 + i] = high.word[2 + i];
    }
}

#endif
