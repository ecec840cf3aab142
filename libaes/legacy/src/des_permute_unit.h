/* DES's initial permutation and its inverse on the desperm unit.  SPDX-License-Identifier: MIT */
#ifndef LEGACY_DES_PERMUTE_UNIT_H
#define LEGACY_DES_PERMUTE_UNIT_H

#include "halves.h"
#include <aes_ise.h>

INLINE halves initial_permutation(halves x)
{
    return (halves){aes_ise_desipl(x.left, x.right), aes_ise_desipr(x.left, x.right)};
}

INLINE halves final_permutation(halves x)
{
    return (halves){aes_ise_desfpl(x.left, x.right), aes_ise_desfpr(x.left, x.right)};
}

#endif
