/* Erasing and comparing secrets.  SPDX-License-Identifier: MIT */
#include "words.h"
#include <libaes/secret.h>

#if MEMBER(wipe)
/* Volatile stores stay, also under link-time optimisation. */
void libaes_wipe(void *secret, size_t len)
{
    size_t i = 0;
    if (is_aligned(secret))
        for (size_t whole = len / 4 * 4; i != whole; i += 4)
            *(volatile aligned_word *)((uint8_t *)secret + i) = 0;
    for (; i != len; i++)
        ((volatile uint8_t *)secret)[i] = 0;
}
#endif

#if MEMBER(equal)
int libaes_equal(const void *a, const void *b, size_t len)
{
    uint32_t difference = 0;
    size_t i = 0;
    if (both_aligned(a, b))
        for (; len - i >= 4; i += 4)
            difference = opaque(difference | (*(const aligned_word *)((const uint8_t *)a + i) ^
                                              *(const aligned_word *)((const uint8_t *)b + i)));
    for (; i != len; i++)
        difference = opaque(difference | (((const uint8_t *)a)[i] ^ ((const uint8_t *)b)[i]));
    return libaes_public_value((~difference & (difference - 1)) >> 31);
}
#endif
