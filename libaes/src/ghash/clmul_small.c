/* The hash on the clmul unit, a word at a time.  SPDX-License-Identifier: MIT */
#include "word_serial.h"
#include <aes_ise.h>

INLINE element multiply_step(element sum, uint32_t word, const uint32_t h[4])
{
    uint32_t dropped = sum.word[0] ^ aes_ise_clmul(word, h[0]);
    UNROLL
    for (int i = 0; i < 3; i++)
        sum.word[i] = sum.word[i + 1] ^ aes_ise_clmulh(word, h[i]) ^ aes_ise_clmul(word, h[i + 1]);
    sum.word[2] ^= aes_ise_clmul(dropped, MODULUS_TOP);
    sum.word[3] = aes_ise_clmulh(word, h[3]) ^ aes_ise_clmulh(dropped, MODULUS_TOP) ^ dropped;
    return sum;
}
