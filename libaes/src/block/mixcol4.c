/* The word MixColumns alone, with an S-box table.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(mixcol4, "mixcol4", VARIABLE_TIME, STATELESS, 776, 776, 736, 736)

#define LONG_ROUNDS

#include "parts/sub_table.h"

#include "parts/mix_mixcol4.h"

#include "parts/separate.h"

#include "template.h"
