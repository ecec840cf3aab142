/* From _start to main, and from main to _exit.  SPDX-License-Identifier: MIT */
#include <stdlib.h>
#include <sys/reent.h>
#include <unistd.h>

#include "runtime.h"

int main(int argc, char **argv, char **envp);
void __libc_init_array(void);
void __libc_fini_array(void);

/* Weak, so that only a program that uses atexit() or stdio links them. */
void __call_exitprocs(int status, void *library) __attribute__((weak));
#pragma weak __stdio_exit_handler
#pragma weak __sf

void __start_program(int argc, char **argv, char **envp)
{
    environ = envp;
    __libc_init_array();
    exit(main(argc, argv, envp));
}

/* The standard descriptors stay open.  They are the emulator's too, which may have more to say,
   and a terminal that loses its last user may hang the program up before its status is known. */
static void close_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (__sf[fd]._file == fd)
            __sf[fd]._close = NULL;
    __stdio_exit_handler();
}

/* newlib's exit() would link stdio, and destructors would cost one of the 32 atexit() slots. */
REPLACEABLE void exit(int status)
{
    static char destructors_started;

    if (__call_exitprocs)
        __call_exitprocs(status, NULL);
    if (!destructors_started) {
        destructors_started = 1;
        __libc_fini_array();
    }
    if (&__stdio_exit_handler && __stdio_exit_handler)
        close_streams();
    _exit(status);
}
