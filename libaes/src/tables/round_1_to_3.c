/* The other three T-tables.  SPDX-License-Identifier: MIT */
#include "entries.h"

const uint32_t libaes_round_tables_1_to_3[3][256] = {
    {SBOX_VALUES(ROW_1_ENTRY)}, {SBOX_VALUES(ROW_2_ENTRY)}, {SBOX_VALUES(ROW_3_ENTRY)}};
