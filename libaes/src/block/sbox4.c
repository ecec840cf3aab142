/* The word S-box alone, on rows.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox4, "sbox4", CONSTANT_TIME, STATELESS, 494, 710, 494, 710)

#include "parts/rows.h"

#include "parts/sub_sbox4.h"

#include "parts/separate.h"

#include "template.h"
