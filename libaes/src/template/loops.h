/* The loops over many blocks.  Each serves all three key sizes.  SPDX-License-Identifier: MIT */
#include "lanes.h"

#if LANES > 1
#include "parallel.h"
#else
#define PARALLEL_LOOP NULL
#endif

#include "cbc.h"

#if INVERSE
const libaes_bulk NAME(, _bulk) = {NULL, CBC_LOOP, PARALLEL_LOOP};
#else
#include "ctr.h"
const libaes_bulk NAME(, _bulk) = {CTR_LOOP, CBC_LOOP, PARALLEL_LOOP};
const libaes_bulk NAME(, _counter_bulk) = {CTR_LOOP, NULL, NULL};
#endif
