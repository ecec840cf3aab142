/* Table entries as constant expressions.  SPDX-License-Identifier: MIT */
#include "sbox_values.h"
#include "tables.h"

#define TIMES_2(x) (((x) << 1 ^ ((x) >> 7) * 0x11b))
#define TIMES_4(x) TIMES_2(TIMES_2(x))
#define TIMES_8(x) TIMES_2(TIMES_4(x))
#define COLUMN(a, b, c, d) ((uint32_t)(a) << 24 | (b) << 16 | (c) << 8 | (d))

#ifdef INVERSE_TABLES
#define MIXED(x)                                                                                   \
    COLUMN(TIMES_8(x) ^ TIMES_4(x) ^ TIMES_2(x), TIMES_8(x) ^ x, TIMES_8(x) ^ TIMES_4(x) ^ x,      \
           TIMES_8(x) ^ TIMES_2(x) ^ x)
#else
#define MIXED(x) COLUMN(TIMES_2(x), x, x, TIMES_2(x) ^ x)
#endif

#define BYTE_ENTRY(x) x,
#define ROW_0_ENTRY(x) MIXED(x),
#define ROW_1_ENTRY(x) MIXED(x) >> 8 | MIXED(x) << 24,
#define ROW_2_ENTRY(x) MIXED(x) >> 16 | MIXED(x) << 16,
#define ROW_3_ENTRY(x) MIXED(x) >> 24 | MIXED(x) << 8,
