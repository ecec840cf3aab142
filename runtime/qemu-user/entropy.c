/* Random bytes from the host.  SPDX-License-Identifier: MIT */
#include <unistd.h>

#include "linux.h"

/* POSIX's limit, and the most that Linux promises to deliver in one piece. */
enum { MOST_ENTROPY = 256 };

REPLACEABLE int _getentropy(void *buffer, size_t size)
{
    if (size > MOST_ENTROPY)
        return fail_with(EIO);
    return LINUX(GETRANDOM, buffer, size) < 0 ? -1 : 0;
}
