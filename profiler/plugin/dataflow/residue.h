/* Looks for the secret in the places that a caller no longer uses.  SPDX-License-Identifier: MIT */
#ifndef RESIDUE_H
#define RESIDUE_H

#include "../calls.h"

/* FUNCTION has just returned. */
void look_for_residue(const struct function *);

#endif
