/* Lowell's byte S-box with their matrix multiplier.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox_gfmmul, "sbox,gfmmul", CONSTANT_TIME, STATEFUL, 324, 328, 324, 328)

#include "parts/sub_sbox.h"

#include "parts/mix_gfmmul.h"

#include "parts/separate.h"

#include "template.h"
