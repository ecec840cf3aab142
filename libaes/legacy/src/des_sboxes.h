/* The two software forms of DES's key schedule and 16 rounds.  SPDX-License-Identifier: MIT */
#ifndef LEGACY_DES_SBOXES_H
#define LEGACY_DES_SBOXES_H

#include "halves.h"

void legacy_sboxes_logic_expand(uint32_t *round_keys, uint32_t left, uint32_t right, bool inverse);
uint64_t legacy_sboxes_logic_rounds(uint32_t left, uint32_t right, const uint32_t *round_keys);

void legacy_sboxes_table_expand(uint32_t *round_keys, uint32_t left, uint32_t right, bool inverse);
uint64_t legacy_sboxes_table_rounds(uint32_t left, uint32_t right, const uint32_t *round_keys);

#endif
