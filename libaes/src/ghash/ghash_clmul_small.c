/* SPDX-License-Identifier: MIT */
#include "clmul_small.h"

LIBAES_USES_UNITS("clmul")

const libaes_ghash_impl libaes_ghash_clmul_small = {set_terms, update};
