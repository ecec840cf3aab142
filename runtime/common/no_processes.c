/* There is one process.  SPDX-License-Identifier: MIT */
#include <sys/wait.h>
#include <unistd.h>

#include "runtime.h"

REPLACEABLE pid_t _fork(void)
{
    return fail_with(ENOSYS);
}

REPLACEABLE int _execve(const char *path, char *const argv[], char *const envp[])
{
    (void)path, (void)argv, (void)envp;
    return fail_with(ENOSYS);
}

REPLACEABLE pid_t _wait(int *status)
{
    (void)status;
    return fail_with(ECHILD);
}
