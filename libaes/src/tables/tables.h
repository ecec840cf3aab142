/* The tables of the back ends that are not constant-time.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_TABLES_H
#define LIBAES_TABLES_H

#include <stdint.h>

extern const uint8_t libaes_sbox_table[256], libaes_inverse_sbox_table[256];

/* MixColumns of a column that holds only the S-box of a byte, in each row. */
extern const uint32_t libaes_round_table_0[256], libaes_inverse_round_table_0[256];
extern const uint32_t libaes_round_tables_1_to_3[3][256];
extern const uint32_t libaes_inverse_round_tables_1_to_3[3][256];

#endif
