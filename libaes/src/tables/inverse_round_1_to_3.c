/* The other three inverse T-tables.  SPDX-License-Identifier: MIT */
#define INVERSE_TABLES
#include "entries.h"

const uint32_t libaes_inverse_round_table_1[256] = {INVERSE_SBOX_VALUES(ROW_1_ENTRY)};
const uint32_t libaes_inverse_round_table_2[256] = {INVERSE_SBOX_VALUES(ROW_2_ENTRY)};
const uint32_t libaes_inverse_round_table_3[256] = {INVERSE_SBOX_VALUES(ROW_3_ENTRY)};
