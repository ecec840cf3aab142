/* What user-mode QEMU does to the secret in the kernel's place, where no instruction shows it.
   SPDX-License-Identifier: MIT */
#ifndef KERNEL_H
#define KERNEL_H

#include <qemu-plugin.h>

#include "../instruction.h"

/* Follows system calls, which is also how standard input becomes secret. */
void kernel_watch_calls(qemu_plugin_id_t);
void kernel_note_call(int64_t number, const uint32_t arguments[5]);

/* For SPARC, before INSN: moves windows to and from the stack.  Returns whether INSN traps and
   then starts again. */
bool kernel_moves_windows(const struct instruction *insn);

/* The program has gone where no instruction sent it: into a signal handler, or back out. */
void kernel_took_control(void);

#endif
