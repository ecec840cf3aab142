/* IDEA on the mmul16 unit.  SPDX-License-Identifier: MIT */
#include "halves.h"
#include <aes_ise.h>

INLINE uint32_t multiply(uint32_t a, uint32_t b)
{
    return aes_ise_mmul16(a, b);
}

#define BACKEND mmul16
#define ROUND_LOOP UNROLL_ALL
#include "idea.h"
