/* MixColumns on the gfmmul unit, whose matrix every call loads.  SPDX-License-Identifier: MIT */
_Static_assert(!BY_ROWS, "this part needs parts/columns.h");

/* The first row of the matrix.  Byte N of an entry is its constant times x^N. */
#if INVERSE
static const uint64_t first_row[4] = {0x41addbe070381c0e, 0xf7f67bb0582c160b, 0xda6dbbd068341a0d,
                                      0xec763b9048241209};
#else
static const uint64_t first_row[4] = {0x1b80402010080402, 0x9bc06030180c0603, 0x8040201008040201,
                                      0x8040201008040201};
#endif

INLINE void prepare(void)
{
    UNROLL
    for (unsigned n = 0; n < 16; n++) {
        uint64_t entry = first_row[(n - n / 4) % 4];
        aes_ise_gfmkld((uint32_t)(entry >> 32), (uint32_t)entry);
    }
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    UNROLL
    for (int c = 0; c < 4; c++)
        s.w[c] = aes_ise_gfmmul(s.w[c]);
    return s;
}
