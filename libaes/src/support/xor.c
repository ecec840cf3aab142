/* XOR of two buffers.  SPDX-License-Identifier: MIT */
#include "words.h"

void libaes_xor(void *output, const void *first, const void *second, size_t len)
{
    uint8_t *out = output;
    const uint8_t *a = first, *b = second;
    size_t i = 0;
    if (both_aligned(a, b) && is_aligned(out))
        for (size_t whole = len / 4 * 4; i != whole; i += 4)
            *(aligned_word *)(out + i) =
                *(const aligned_word *)(a + i) ^ *(const aligned_word *)(b + i);
    for (; i != len; i++)
        out[i] = a[i] ^ b[i];
}
