/* MixColumns on the mixcol4 unit.  SPDX-License-Identifier: MIT */
_Static_assert(!BY_ROWS, "this part needs parts/columns.h");

INLINE uint32_t mix_column(unsigned c, block s)
{
    return aes_ise_mixcol4(s.w[c], I_INV);
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    return EACH_WORD(mix_column, s);
}
