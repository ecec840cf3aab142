/* Raises the exceptions that a compound assignment to an atomic float has held back.  It does so by
   arithmetic, since feraiseexcept() would need -lm.  SPDX-License-Identifier: MIT */
#include <fenv.h>
#include <float.h>

#include "atomic.h"

#if defined __mips_hard_float || (defined __sparc__ && !defined _SOFT_FLOAT)
static void divide(float dividend, float divisor)
{
    volatile float value = dividend, by = divisor;

    value /= by;
}

ENTRY(void, raise_exceptions, "__atomic_feraiseexcept", int exceptions)
{
    if (exceptions & FE_INVALID)
        divide(0, 0);
    if (exceptions & FE_DIVBYZERO)
        divide(1, 0);
    if (exceptions & FE_OVERFLOW)
        divide(FLT_MAX, FLT_MIN);
    if (exceptions & FE_UNDERFLOW)
        divide(FLT_MIN, FLT_MAX);
    if (exceptions & FE_INEXACT)
        divide(1, 3);
}
#endif
