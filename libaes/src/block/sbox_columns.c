/* The byte S-box alone, on columns: a slower cipher than on rows, but a faster key schedule.
   SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/columns.h"

#include "parts/sub_sbox.h"

#include "parts/mix_software.h"

#include "parts/separate.h"
