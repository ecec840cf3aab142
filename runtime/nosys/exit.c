/* Under nosys.specs a program ends by waiting for ever, unless the emulator started it.
   SPDX-License-Identifier: MIT */
#include <unistd.h>

#include "../qemu-user/linux.h"

REPLACEABLE void _exit(int status)
{
    for (;;)
        if (__user_mode)
            LINUX_UNCHECKED(EXIT_GROUP, status);
}
