/* Under nosys.specs the heap starts at the linker script's `end`, and has no limit of its own.
   SPDX-License-Identifier: MIT */
#include <stddef.h>

#include "../qemu-user/linux.h"

/* Weak, since a program that replaces _sbrk() or never calls it need not have one. */
extern char end[] __attribute__((weak));

REPLACEABLE void *_sbrk(ptrdiff_t change)
{
    static char *top;

    /* The emulator gives memory only when asked. */
    if (!top)
        top = __user_mode ? (char *)LINUX_UNCHECKED(BRK, 0) : end;
    if (!top || (__user_mode && (char *)LINUX_UNCHECKED(BRK, top + change) != top + change))
        return (void *)fail_with(ENOMEM);
    top += change;
    return top - change;
}
