/* See signals.h.  SPDX-License-Identifier: MIT

   QEMU catches only the signals that dump core.  Any other would kill it with no word to plugins.
   Its handler serves for all: it stops the guest between blocks, tells us, and then dies of the
   signal. */
#include "signals.h"

#include <signal.h>
#include <stddef.h>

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
