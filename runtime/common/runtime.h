/* What the user-mode and the board runtimes share.  SPDX-License-Identifier: MIT */
#ifndef RUNTIME_H
#define RUNTIME_H

#include <errno.h>

/* A program may define its own _write(), say, and still use the rest of the same object file. */
#define REPLACEABLE __attribute__((weak))

/* Called by _start once there is a stack and static data is in place. */
_Noreturn void __start_program(int argc, char **argv, char **envp);

/* The start-up code for user-mode QEMU defines this, and no other does. */
extern const char __user_mode[] __attribute__((weak));

/* newlib's rename() calls this. */
int _rename(const char *from, const char *to);

static inline int fail_with(int error)
{
    errno = error;
    return -1;
}

#endif
