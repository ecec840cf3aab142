/* No units, and four tables of 1 KiB for each direction; one in the size build.
   SPDX-License-Identifier: MIT */
#include "backend.h"

#define CACHES_COUNTER
#if INVERSE
#define SHORT_OF_REGISTERS
#endif

#include "parts/columns.h"

#include "parts/gf256.h"

#include "parts/sub_table.h"

#define TABLE(row) (INVERSE ? libaes_inverse_round_table_##row : libaes_round_table_##row)

INLINE uint32_t add_row(uint32_t sum, uint32_t word, unsigned row)
{
    uint32_t index = row_of(word, row);
    if (SMALL || row == 0)
        return sum ^ rotate_left(TABLE(0)[index], 32 - 8 * row);
    return sum ^ (row == 1 ? TABLE(1) : row == 2 ? TABLE(2) : TABLE(3))[index];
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
