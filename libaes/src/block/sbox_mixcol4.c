/* Tillich and Großschädl's byte S-box with their word MixColumns.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 3

#include "parts/columns.h"

#include "parts/sub_sbox.h"

#include "parts/mix_mixcol4.h"

#include "parts/separate.h"
