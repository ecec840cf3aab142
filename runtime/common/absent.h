/* For system calls that only fail.  SPDX-License-Identifier: MIT */
#ifndef ABSENT_H
#define ABSENT_H

#include "runtime.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define ABSENT(declaration)                                                                        \
    REPLACEABLE declaration                                                                        \
    {                                                                                              \
        return fail_with(ENOSYS);                                                                  \
    }

#endif
