/* What raise() and abort() do when there is no handler.  SPDX-License-Identifier: MIT */
#include <signal.h>
#include <unistd.h>

#include "devices.h"

REPLACEABLE pid_t _getpid(void)
{
    return 1;
}

REPLACEABLE int _kill(pid_t process, int signal)
{
    if (signal < 0 || signal >= NSIG)
        return fail_with(EINVAL);
    if (process != getpid())
        return fail_with(ESRCH);
    if (signal)
        _exit(STATUS_SIGNAL + signal);
    return 0;
}
