/* SPDX-License-Identifier: MIT */
#define HASH_IS_POLYVAL 1
#include "nomul.h"

const libaes_ghash_impl libaes_polyval_nomul = {set_terms, update};
