/* What following the secret has found.  SPDX-License-Identifier: MIT */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "shadow.h"

/* KIND is a word for the report.  Nothing is noted in code that is left out. */
void note_leak(const struct instruction *, const char *kind);

/* FUNCTION has just returned, and a secret lies in PLACE, or OFFSET bytes into it. */
void note_residue(const struct function *, const char *place, int32_t offset, struct shadow);

/* After this the findings are not to be trusted.  INSN may be null. */
void note_obstacle(const struct instruction *, const char *obstacle);

void note_use_of_secret(void);
void put_findings(void);

#endif
