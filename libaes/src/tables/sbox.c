/* The S-box.  SPDX-License-Identifier: MIT */
#include "entries.h"

const uint8_t libaes_sbox_table[256] = {SBOX_VALUES(BYTE_ENTRY)};
