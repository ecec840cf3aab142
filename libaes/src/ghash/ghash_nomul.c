/* SPDX-License-Identifier: MIT */
#include "nomul.h"

const libaes_ghash_impl libaes_ghash_nomul = {set_terms, update};
