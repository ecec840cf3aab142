/* DES's rounds as calls to des_sboxes_logic.c or des_sboxes_table.c, as SBOXES says.
   SPDX-License-Identifier: MIT */
#ifndef LEGACY_DES_ROUNDS_SOFTWARE_H
#define LEGACY_DES_ROUNDS_SOFTWARE_H

#include "des_sboxes.h"

#define PASS_BYTES 128

INLINE void expand_pass(void *pass, halves key, bool inverse)
{
    LEGACY_NAME(sboxes, SBOXES, expand)(pass, key.left, key.right, inverse);
}

INLINE void load_pass(const void *pass, bool inverse)
{
    (void)pass, (void)inverse;
}

INLINE halves run_pass(const void *pass, halves x)
{
    return split_halves(LEGACY_NAME(sboxes, SBOXES, rounds)(x.left, x.right, pass));
}

INLINE void clear_pass(void)
{
}

#endif
