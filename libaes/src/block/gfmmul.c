/* The matrix multiplier alone, with an S-box table.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(gfmmul, "gfmmul", VARIABLE_TIME, STATEFUL, 804, 808, 764, 768)

#define LONG_ROUNDS

#include "parts/sub_table.h"

#include "parts/mix_gfmmul.h"

#include "parts/separate.h"

#include "template.h"
