/* MixColumns in software, a column at a time.  SPDX-License-Identifier: MIT */
#include "gf256.h"

_Static_assert(!BY_ROWS, "this part needs parts/columns.h");
#define LONG_ROUNDS

INLINE uint32_t mix_column(unsigned c, block s)
{
    return INVERSE ? unmix_word(s.w[c]) : mix_word(s.w[c]);
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    return EACH_WORD(mix_column, s);
}
