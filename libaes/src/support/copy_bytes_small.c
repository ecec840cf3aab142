/* The smallest copy.  SPDX-License-Identifier: MIT */
#include "words.h"

void libaes_copy_bytes(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i != len; i++)
        ((uint8_t *)out)[i] = ((const uint8_t *)in)[i];
}
