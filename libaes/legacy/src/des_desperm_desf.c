/* DES and Triple-DES on both their units.
   SPDX-License-Identifier: MIT */
#define BACKEND desperm_desf
#include "des_permute_unit.h"
#include "des_rounds_unit.h"

#include "des.h"
