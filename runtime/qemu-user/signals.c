/* What raise() and abort() do when there is no handler.  SPDX-License-Identifier: MIT */
#include <signal.h>
#include <unistd.h>

#include "linux.h"

/* The numbers up to SIGTERM agree. */
static const unsigned char linux_signals[NSIG] = {
    [SIGURG] = PER_CPU(16, 21),  [SIGSTOP] = PER_CPU(17, 23),   [SIGTSTP] = PER_CPU(18, 24),
    [SIGCONT] = PER_CPU(19, 25), [SIGCHLD] = PER_CPU(20, 18),   [SIGTTIN] = PER_CPU(21, 26),
    [SIGTTOU] = PER_CPU(22, 27), [SIGIO] = PER_CPU(23, 22),     [SIGXCPU] = PER_CPU(24, 30),
    [SIGXFSZ] = PER_CPU(25, 31), [SIGVTALRM] = PER_CPU(26, 28), [SIGPROF] = PER_CPU(27, 29),
    [SIGLOST] = PER_CPU(29, 19), [SIGWINCH] = PER_CPU(28, 20),  [SIGUSR1] = PER_CPU(30, 16),
    [SIGUSR2] = PER_CPU(31, 17),
};

REPLACEABLE pid_t _getpid(void)
{
    return LINUX(GETPID);
}

REPLACEABLE int _kill(pid_t process, int signal)
{
    if (signal < 0 || signal >= NSIG)
        return fail_with(EINVAL);
    return LINUX(KILL, process, signal <= SIGTERM ? signal : linux_signals[signal]);
}
