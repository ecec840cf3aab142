/* DES and Triple-DES with the rounds on their unit.
   SPDX-License-Identifier: MIT */
#define BACKEND desf
#include "des_permute_shifts.h"
#include "des_rounds_unit.h"

#include "des.h"
