/* No units and an S-box of 256 bytes: the papers' baseline.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(compact, "none", VARIABLE_TIME, STATELESS, 1094, 1310, 1054, 1270)

#include "parts/rows.h"

#include "parts/sub_table.h"

#include "parts/separate.h"

#include "template.h"
