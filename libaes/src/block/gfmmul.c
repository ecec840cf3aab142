/* The matrix multiplier alone, with an S-box table.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 2

#define LONG_ROUNDS

#include "parts/columns.h"

#include "parts/sub_table.h"

#include "parts/mix_gfmmul.h"

#include "parts/separate.h"
