/* SPDX-License-Identifier: MIT */
#include "nomul_small.h"

const libaes_ghash_impl libaes_ghash_nomul_small = {set_terms, update};
