/* The secret's way through the extension's instructions and their state.
   SPDX-License-Identifier: MIT */
#ifndef DATAFLOW_UNITS_H
#define DATAFLOW_UNITS_H

#include "shadow.h"

/* Takes the secret bits of the inputs of DO_UNIT, and returns those of the result. */
uint32_t follow_unit(const struct operation *, const uint32_t *inputs, uint32_t address);

/* Of all the state together. */
struct shadow unit_state_shadow(void);

#endif
