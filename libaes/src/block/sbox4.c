/* The word S-box alone, on rows.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 2

#include "parts/rows.h"

#include "parts/sub_sbox4.h"

#include "parts/separate.h"
