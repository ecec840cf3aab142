/* Tillich and Großschädl's byte S-box with their word MixColumns.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox_mixcol4, "sbox,mixcol4", CONSTANT_TIME, STATELESS, 296, 296, 296, 296)

#include "parts/sub_sbox.h"

#include "parts/mix_mixcol4.h"

#include "parts/separate.h"

#include "template.h"
