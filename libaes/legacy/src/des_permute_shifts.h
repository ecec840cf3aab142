/* DES's initial permutation and its inverse, as a bit-matrix transposition in five exchanges.
   SPDX-License-Identifier: MIT */
#ifndef LEGACY_DES_PERMUTE_SHIFTS_H
#define LEGACY_DES_PERMUTE_SHIFTS_H

#include "halves.h"

INLINE halves initial_permutation(halves x)
{
    swap_bits(&x.left, &x.right, 4, 0x0f0f0f0f);
    swap_bits(&x.left, &x.right, 16, 0x0000ffff);
    swap_bits(&x.right, &x.left, 2, 0x33333333);
    swap_bits(&x.right, &x.left, 8, 0x00ff00ff);
    swap_bits(&x.left, &x.right, 1, 0x55555555);
    return x;
}

INLINE halves final_permutation(halves x)
{
    swap_bits(&x.left, &x.right, 1, 0x55555555);
    swap_bits(&x.right, &x.left, 8, 0x00ff00ff);
    swap_bits(&x.right, &x.left, 2, 0x33333333);
    swap_bits(&x.left, &x.right, 16, 0x0000ffff);
    swap_bits(&x.left, &x.right, 4, 0x0f0f0f0f);
    return x;
}

#endif
