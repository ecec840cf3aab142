/* newlib declares posix_memalign() and leaves it to the system.  SPDX-License-Identifier: MIT */
#include <malloc.h>
#include <stdlib.h>

#include "runtime.h"

REPLACEABLE int posix_memalign(void **result, size_t alignment, size_t size)
{
    if (alignment < sizeof(void *) || alignment & (alignment - 1))
        return EINVAL;
    void *block = memalign(alignment, size);
    if (!block)
        return ENOMEM;
    *result = block;
    return 0;
}
