/* Lowell's word S-box with their matrix multiplier.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox4_gfmmul, "sbox4,gfmmul", CONSTANT_TIME, STATEFUL, 404, 408, 404, 408)

#include "parts/sub_sbox4.h"

#include "parts/mix_gfmmul.h"

#include "parts/separate.h"

#include "template.h"
