/* SPDX-License-Identifier: MIT */
#include "clmul.h"

LIBAES_USES_UNITS("clmul")

const libaes_ghash_impl libaes_ghash_clmul = {set_terms, update};
