/* No units and an S-box of 256 bytes: the papers' baseline.  SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/rows.h"

#include "parts/sub_table.h"

#include "parts/separate.h"
