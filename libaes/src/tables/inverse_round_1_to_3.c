/* The other three inverse T-tables.  SPDX-License-Identifier: MIT */
#define INVERSE_TABLES
#include "entries.h"

const uint32_t libaes_inverse_round_tables_1_to_3[3][256] = {
    {INVERSE_SBOX_VALUES(ROW_1_ENTRY)}, {INVERSE_SBOX_VALUES(ROW_2_ENTRY)}, {INVERSE_SBOX_VALUES(ROW_3_ENTRY)}};
