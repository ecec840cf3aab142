/* The first T-table.  SPDX-License-Identifier: MIT */
#include "entries.h"

const uint32_t libaes_round_table_0[256] = {SBOX_VALUES(ROW_0_ENTRY)};
