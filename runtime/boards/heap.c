/* The heap under malloc(): the RAM between static data and the stack.
   SPDX-License-Identifier: MIT */
#include <unistd.h>

#include "runtime.h"

extern char __heap_start[], __heap_end[];

REPLACEABLE void *_sbrk(ptrdiff_t change)
{
    static char *top = __heap_start;

    if (change > __heap_end - top || change < __heap_start - top)
        return (void *)fail_with(ENOMEM);
    top += change;
    return top - change;
}
