/* The first inverse T-table.  SPDX-License-Identifier: MIT */
#define INVERSE_TABLES
#include "entries.h"

const uint32_t libaes_inverse_round_table_0[256] = {INVERSE_SBOX_VALUES(ROW_0_ENTRY)};
