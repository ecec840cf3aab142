/* The steps of a back end that does a whole round at once, starting from its key.
   SPDX-License-Identifier: MIT */
/* The back end defines round_column(c, s, key) and last_column(c, s, key). */

_Static_assert(!BY_ROWS, "this part needs parts/columns.h");

INLINE block begin(block columns, block key)
{
    return xor_blocks(columns, key);
}

INLINE block substitute(block s, block key)
{
    (void)key;
    return s;
}

INLINE block mix(block s, block key)
{
    return EACH_WORD(round_column, s, key);
}

INLINE block finish(block s, block key)
{
    return EACH_WORD(last_column, s, key);
}
