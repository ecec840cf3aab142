/* Tillich and Großschädl's plain word instructions.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 3

#include "parts/columns.h"

#include "parts/sub_sbox4.h"

#include "parts/mix_mixcol4.h"

#include "parts/separate.h"
