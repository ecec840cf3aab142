/* The hash with no multiply instruction, a bit at a time.  SPDX-License-Identifier: MIT */
#include "word_serial.h"

INLINE uint32_t low_bit_mask(uint32_t word)
{
    uint32_t mask = 0u - (word & 1);
    /* Hidden from the compiler, which could turn an AND with it into a branch or a multiply. */
    __asm__("" : "+r"(mask));
    return mask;
}

INLINE element multiply_step(element sum, uint32_t word, const uint32_t h[4])
{
    NO_UNROLL
    for (int bit = 0; bit < 32; bit++, word >>= 1) {
        uint32_t mask = low_bit_mask(word);
        UNROLL
        for (int i = 0; i < 4; i++)
            sum.word[i] ^= h[i] & mask;
        mask = low_bit_mask(sum.word[0]);
        UNROLL
        for (int i = 0; i < 3; i++)
            sum.word[i] = sum.word[i] >> 1 | sum.word[i + 1] << 31;
        sum.word[3] = sum.word[3] >> 1 ^ (mask & (1u << 31 | MODULUS_TOP >> 1));
    }
    return sum;
}
