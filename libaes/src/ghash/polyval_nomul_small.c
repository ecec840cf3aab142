/* SPDX-License-Identifier: MIT */
#define HASH_IS_POLYVAL 1
#include "nomul_small.h"

const libaes_ghash_impl libaes_polyval_nomul_small = {set_terms, update};
