/* Arithmetic in the AES field on four bytes at once, in constant time.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_GF256_H
#define LIBAES_GF256_H

#include "words.h"

INLINE uint32_t times_2(uint32_t bytes)
{
    uint32_t top = bytes & 0x80808080;
    return (bytes ^ top) << 1 ^ ((top - (top >> 7)) & 0x1b1b1b1b);
}

INLINE uint32_t times_4(uint32_t bytes)
{
    uint32_t top = bytes & 0xc0c0c0c0, times_3 = top >> 6 ^ top >> 5;
    return (bytes ^ top) << 2 ^ times_3 ^ times_3 << 3;
}

INLINE uint32_t mix_word(uint32_t column)
{
    uint32_t next = rotate_left(column, 8), pairs = column ^ next;
    return times_2(pairs) ^ next ^ rotate_left(pairs, 16);
}

INLINE uint32_t unmix_word(uint32_t column)
{
    return mix_word(column ^ times_4(column ^ rotate_left(column, 16)));
}

#endif
