/* DES and Triple-DES from tables, without units: not constant-time.
   SPDX-License-Identifier: MIT */
#define BACKEND table
#define SBOXES table
#include "des_permute_shifts.h"
#include "des_rounds_software.h"

#include "des.h"
