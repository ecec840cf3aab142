/* No units, and four tables of 1 KiB for each direction; one in the size build.
   SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/columns.h"

#include "parts/gf256.h"

#include "parts/sub_table.h"

#define TABLE(row) (INVERSE ? libaes_inverse_round_table_##row : libaes_round_table_##row)

INLINE uint32_t table_entry(unsigned c, block s, unsigned row)
{
    uint32_t index = row_of(s.w[SOURCE(c, row)], row);
    if (SMALL || row == 0)
        return rotate_left(TABLE(0)[index], 32 - 8 * row);
    return (row == 1 ? TABLE(1) : row == 2 ? TABLE(2) : TABLE(3))[index];
}

INLINE uint32_t round_column(unsigned c, block s, block key)
{
    return key.w[c] ^ table_entry(c, s, 0) ^ table_entry(c, s, 1) ^ table_entry(c, s, 2) ^
           table_entry(c, s, 3);
}

INLINE uint32_t last_column(unsigned c, block s, block key)
{
    return key.w[c] ^ sub_shift_word(c, s);
}

INLINE uint32_t unmix_column(unsigned c, block columns)
{
    return unmix_word(columns.w[c]);
}

INLINE block inverse_key(block columns)
{
    return EACH_WORD(unmix_column, columns);
}

#include "parts/fused.h"
