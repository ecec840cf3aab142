/* The heap under malloc().  SPDX-License-Identifier: MIT */
#include <stdint.h>
#include <unistd.h>

#include "linux.h"

REPLACEABLE void *_sbrk(ptrdiff_t change)
{
    static uintptr_t top;
    uintptr_t wanted;

    if (!top)
        top = LINUX_UNCHECKED(BRK, 0);
    /* Linux refuses by returning the old break, not an error. */
    if (__builtin_add_overflow(top, change, &wanted) ||
        (uintptr_t)LINUX_UNCHECKED(BRK, wanted) != wanted)
        return (void *)fail_with(ENOMEM);
    top = wanted;
    return (void *)(wanted - change);
}
