/* DES and Triple-DES in constant time, with the permutations on their unit.
   SPDX-License-Identifier: MIT */
#define BACKEND desperm
#define SBOXES logic
#include "des_permute_unit.h"
#include "des_rounds_software.h"

#include "des.h"
