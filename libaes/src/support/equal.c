/* Comparing secrets.  SPDX-License-Identifier: MIT */
#include "words.h"
#include <libaes/secret.h>

int libaes_equal(const void *a, const void *b, size_t len)
{
    uint32_t difference = 0;
    for (size_t i = 0; i != len; i++)
        difference = opaque(difference | (((const uint8_t *)a)[i] ^ ((const uint8_t *)b)[i]));
    return (difference - 1) >> 31;
}
