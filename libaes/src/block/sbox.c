/* The byte S-box alone.  SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/rows.h"

#include "parts/sub_sbox.h"

#include "parts/separate.h"
