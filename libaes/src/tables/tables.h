/* The tables of the back ends that are not constant-time.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_TABLES_H
#define LIBAES_TABLES_H

#include <stdint.h>

extern const uint8_t libaes_sbox_table[256], libaes_inverse_sbox_table[256];

/* MixColumns of a column that holds only the S-box of a byte, in each row.  As one array they would
   cost SPARC an addition for each look-up. */
extern const uint32_t libaes_round_table_0[256], libaes_inverse_round_table_0[256];
extern const uint32_t libaes_round_table_1[256], libaes_inverse_round_table_1[256];
extern const uint32_t libaes_round_table_2[256], libaes_inverse_round_table_2[256];
extern const uint32_t libaes_round_table_3[256], libaes_inverse_round_table_3[256];

#endif
