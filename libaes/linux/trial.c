/* See trial.h.  SPDX-License-Identifier: MIT

   Linux does not say whether a CPU has user-defined instructions, so they have to be tried. */
#define _GNU_SOURCE
#include "trial.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

bool libaes_opcodes_are_free(void)
{
    /* The CPUs of aes_ise/clashes.h that run 32-bit programs, as the kernel names them. */
    static const char *const marks[] = {"Octeon",   "Loongson", "Ingenic",    "XBurst",
                                        "Netlogic", "XLP",      "SiByte",     "R5900",
                                        "mips32r6", "mips64r6", "UltraSparc", "sun4v"};
    FILE *file = fopen("/proc/cpuinfo", "re");
    bool are_free = true;
    char line[512];

    while (file && are_free && fgets(line, sizeof line, file))
        for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
            are_free &= !strcasestr(line, marks[i]);
    if (file)
        fclose(file);
    return are_free;
}

static pthread_t tester;
static volatile sig_atomic_t is_testing;
static sigjmp_buf escape;
static struct sigaction programs_own;

/* QEMU does not change a handler and its flags in one step, so another thread may come here under
   the program's flags, and thus without INFO. */
static void on_illegal_instruction(int number, siginfo_t *info, void *context)
{
    bool is_fault = info && info->si_code > 0;

    if (is_fault && is_testing && pthread_equal(pthread_self(), tester))
        siglongjmp(escape, 1);
    if (programs_own.sa_handler == SIG_IGN && !is_fault)
        return;
    if (programs_own.sa_handler == SIG_IGN || programs_own.sa_handler == SIG_DFL) {
        signal(number, SIG_DFL);
        raise(number);
    } else if (programs_own.sa_flags & SA_SIGINFO) {
        programs_own.sa_sigaction(number, info, context);
    } else {
        programs_own.sa_handler(number);
    }
}

bool libaes_survives(bool (*test)(const void *), const void *subject)
{
    struct sigaction ours, latest;
    sigset_t others, old_mask;
    volatile bool has_passed = false;

    /* The program's handler keeps its mask and its stack. */
    sigaction(SIGILL, NULL, &programs_own);
    ours = programs_own;
    ours.sa_sigaction = on_illegal_instruction;
    ours.sa_flags = (ours.sa_flags | SA_SIGINFO) & ~SA_RESETHAND;
    tester = pthread_self();
    sigaction(SIGILL, &ours, NULL);

    /* A fault while SIGILL is blocked would end the process. */
    sigfillset(&others);
    sigdelset(&others, SIGILL);
    pthread_sigmask(SIG_SETMASK, &others, &old_mask);
    if (!sigsetjmp(escape, 1)) {
        is_testing = true;
        has_passed = test(subject);
    }
    is_testing = false;
    pthread_sigmask(SIG_SETMASK, &old_mask, NULL);

    sigaction(SIGILL, &programs_own, &latest);
    if (latest.sa_sigaction != on_illegal_instruction)
        sigaction(SIGILL, &latest, NULL);
    return has_passed;
}
