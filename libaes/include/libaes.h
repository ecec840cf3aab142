/* AES and its modes, on whichever units the CPU has.  SPDX-License-Identifier: MIT

   Freestanding C11: no heap and no mutable globals.  Unless a function says otherwise, any buffer
   may have any alignment, and IN may equal OUT but may not overlap it in any other way. */
#ifndef LIBAES_H
#define LIBAES_H

#include "libaes/aligned128_modes.h"
#include "libaes/block.h"
#include "libaes/error.h"
#include "libaes/marks.h"
#include "libaes/modes.h"

#endif
