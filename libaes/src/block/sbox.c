/* The byte S-box alone.  SPDX-License-Identifier: MIT */
#include "backend.h"

#define LANES 2

#include "parts/rows.h"

#include "parts/sub_sbox.h"

#include "parts/separate.h"
