/* The tables, each worked out by the compiler from the S-box.  SPDX-License-Identifier: MIT */
#include "tables.h"
#include "sbox_values.h"

#define TIMES_2(x) (((x) << 1 ^ ((x) >> 7) * 0x11b))
#define TIMES_4(x) TIMES_2(TIMES_2(x))
#define TIMES_8(x) TIMES_2(TIMES_4(x))
#define COLUMN(a, b, c, d) ((uint32_t)(a) << 24 | (b) << 16 | (c) << 8 | (d))

#if MEMBER(inverse_round_0) || MEMBER(inverse_round_1_to_3)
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

#if MEMBER(sbox)
const uint8_t libaes_sbox_table[256] = {SBOX_VALUES(BYTE_ENTRY)};
#endif

#if MEMBER(inverse_sbox)
const uint8_t libaes_inverse_sbox_table[256] = {INVERSE_SBOX_VALUES(BYTE_ENTRY)};
#endif

#if MEMBER(round_0)
const uint32_t libaes_round_table_0[256] = {SBOX_VALUES(ROW_0_ENTRY)};
#endif

#if MEMBER(round_1_to_3)
const uint32_t libaes_round_table_1[256] = {SBOX_VALUES(ROW_1_ENTRY)};
const uint32_t libaes_round_table_2[256] = {SBOX_VALUES(ROW_2_ENTRY)};
const uint32_t libaes_round_table_3[256] = {SBOX_VALUES(ROW_3_ENTRY)};
#endif

#if MEMBER(inverse_round_0)
const uint32_t libaes_inverse_round_table_0[256] = {INVERSE_SBOX_VALUES(ROW_0_ENTRY)};
#endif

#if MEMBER(inverse_round_1_to_3)
const uint32_t libaes_inverse_round_table_1[256] = {INVERSE_SBOX_VALUES(ROW_1_ENTRY)};
const uint32_t libaes_inverse_round_table_2[256] = {INVERSE_SBOX_VALUES(ROW_2_ENTRY)};
const uint32_t libaes_inverse_round_table_3[256] = {INVERSE_SBOX_VALUES(ROW_3_ENTRY)};
#endif
