/* A long product as sums of the products of halves.  SPDX-License-Identifier: MIT

   Sum N has the weight x^(16 N), so each overlaps the next by half a word. */
#include "ghash/field.h"
#include <aes_ise.h>

/* Adds the product of two words to three sums. */
INLINE void add_word_product(uint32_t sum[3], uint32_t a, uint32_t b)
{
    sum[0] = aes_ise_clmac(sum[0], a, b, 0);
    sum[1] = aes_ise_clmac(sum[1], a, b, 1);
    sum[1] = aes_ise_clmac(sum[1], a, b, 2);
    sum[2] = aes_ise_clmac(sum[2], a, b, 3);
}

/* Moves sum 1 into its neighbours, which makes sum 0 a word of the product. */
INLINE uint32_t finish_word(uint32_t sum[3])
{
    sum[2] ^= sum[1] >> 16;
    return sum[0] ^ sum[1] << 16;
}

/* Adds the multiple of P that clears the word at sum 0, as in Montgomery's reduction. */
INLINE void clear_low_word(uint32_t sum[9])
{
    uint32_t low = finish_word(sum);

    sum[7] = aes_ise_clmac(sum[7], low, MODULUS_TOP, 2);
    sum[8] = aes_ise_clmac(sum[8], low, MODULUS_TOP, 3) ^ low;
}
