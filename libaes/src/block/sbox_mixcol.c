/* Tillich and Großschädl's byte instructions.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 3

#include "parts/columns.h"

#include "parts/sub_sbox.h"

INLINE uint32_t mix_column(unsigned c, block s, block spare)
{
    uint32_t out = aes_ise_mixcol(spare.w[c], s.w[c], I_INV | AES_ISE_DST(0));
    out = aes_ise_mixcol(out, s.w[c], I_INV | AES_ISE_DST(1));
    out = aes_ise_mixcol(out, s.w[c], I_INV | AES_ISE_DST(2));
    return aes_ise_mixcol(out, s.w[c], I_INV | AES_ISE_DST(3));
}

INLINE block mix_columns(block s, block spare)
{
    return EACH_WORD(mix_column, s, spare);
}

#include "parts/separate.h"
