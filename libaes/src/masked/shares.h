/* The part of a masked key's upkeep that needs no unit.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MASKED_SHARES_H
#define LIBAES_MASKED_SHARES_H

#include <libaes/masked.h>

/* Gives the first COUNT words of the schedule new shares. */
void libaes_masked_remask(libaes_masked_key *, unsigned count);

#endif
