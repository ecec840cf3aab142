/* See host.h.  SPDX-License-Identifier: MIT */
#include "host.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* QEMU catches only the signals that dump core.  Any other would kill it with no word to plugins.
   Its handler serves for all: it stops the guest between blocks, tells us, and then dies of the
   signal. */
void route_fatal_signals_through_qemu(void)
{
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGPIPE, SIGALRM,  SIGTERM,
                                SIGUSR1, SIGUSR2, SIGPROF, SIGVTALRM};
    struct sigaction of_qemu, current;

    sigaction(SIGSEGV, NULL, &of_qemu);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (!sigaction(fatal[i], NULL, &current) && current.sa_handler == SIG_DFL)
            sigaction(fatal[i], &of_qemu, NULL);
}

/* With a full pipe, QEMU's 16550 would keep the guest polling, and then drop the byte. */
void make_console_blocking(void)
{
    fcntl(STDOUT_FILENO, F_SETFL, fcntl(STDOUT_FILENO, F_GETFL) & ~O_NONBLOCK);
}
