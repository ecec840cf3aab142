/* The other three T-tables.  SPDX-License-Identifier: MIT */
#include "entries.h"

const uint32_t libaes_round_table_1[256] = {SBOX_VALUES(ROW_1_ENTRY)};
const uint32_t libaes_round_table_2[256] = {SBOX_VALUES(ROW_2_ENTRY)};
const uint32_t libaes_round_table_3[256] = {SBOX_VALUES(ROW_3_ENTRY)};
