/* Lowell's byte S-box with their matrix multiplier.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 3

#include "parts/columns.h"

#include "parts/sub_sbox.h"

#include "parts/mix_gfmmul.h"

#include "parts/separate.h"
