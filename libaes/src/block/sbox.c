/* The byte S-box alone.  SPDX-License-Identifier: MIT */
#include "backend.h"

LIBAES_DEFINE_BACKEND(sbox, "sbox", CONSTANT_TIME, STATELESS, 614, 830, 614, 830)

#include "parts/rows.h"

#include "parts/sub_sbox.h"

#include "parts/separate.h"

#include "template.h"
