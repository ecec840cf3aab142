/* The hash on the clmac unit, a word at a time.  SPDX-License-Identifier: MIT */
#include "ghash/word_serial.h"
#include "sums.h"

INLINE element multiply_step(element hash, uint32_t word, const uint32_t h[4])
{
    uint32_t sum[9] = {hash.word[0], 0, hash.word[1], 0, hash.word[2], 0, hash.word[3]};

    UNROLL
    for (int i = 0; i < 4; i++)
        add_word_product(sum + 2 * i, word, h[i]);
    clear_low_word(sum);
    UNROLL
    for (int i = 0; i < 3; i++)
        hash.word[i] = finish_word(sum + 2 + 2 * i);
    hash.word[3] = sum[8];
    return hash;
}
