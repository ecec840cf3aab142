/* Tillich and Großschädl's plain word instructions.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox4_mixcol4, "sbox4,mixcol4", CONSTANT_TIME, STATELESS, 376, 376, 376, 376)

#include "parts/sub_sbox4.h"

#include "parts/mix_mixcol4.h"

#include "parts/separate.h"

#include "template.h"
