/* Alone in its file, as the one call that every program links.  SPDX-License-Identifier: MIT */
#include <unistd.h>

#include "linux.h"

REPLACEABLE void _exit(int status)
{
    for (;;)
        LINUX_UNCHECKED(EXIT_GROUP, status);
}
