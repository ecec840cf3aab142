/* SPDX-License-Identifier: MIT */
#define HASH_IS_POLYVAL 1
#include "mul.h"

const libaes_ghash_impl libaes_polyval_mul = {set_terms, update};
