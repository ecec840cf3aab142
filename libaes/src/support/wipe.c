/* Erasing secrets.  SPDX-License-Identifier: MIT */
#include "words.h"
#include <libaes/secret.h>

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
