/* The inverse S-box.  SPDX-License-Identifier: MIT */
#include "entries.h"

const uint8_t libaes_inverse_sbox_table[256] = {INVERSE_SBOX_VALUES(BYTE_ENTRY)};
