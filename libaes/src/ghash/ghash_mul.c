/* SPDX-License-Identifier: MIT */
#include "mul.h"

const libaes_ghash_impl libaes_ghash_mul = {set_terms, update};
