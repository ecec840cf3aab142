/* DES and Triple-DES in constant time, without units.
   SPDX-License-Identifier: MIT */
#define BACKEND logic
#define SBOXES logic
#include "des_permute_shifts.h"
#include "des_rounds_software.h"

#include "des.h"
