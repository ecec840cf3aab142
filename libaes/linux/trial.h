/* Runs code that the CPU may not have.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_TRIAL_H
#define LIBAES_TRIAL_H

#include <stdbool.h>

/* Whether the extension's opcodes cannot mean something else here, such as Octeon's atomic store.
 */
bool libaes_opcodes_are_free(void);

/* Returns what TEST does, or false if it meets an illegal instruction.  One thread at a time. */
bool libaes_survives(bool (*test)(const void *), const void *subject);

#endif
