/* SPDX-License-Identifier: MIT */
#define HASH_IS_POLYVAL 1
#include "clmul.h"

LIBAES_USES_UNITS("clmul")

const libaes_ghash_impl libaes_polyval_clmul = {set_terms, update};
