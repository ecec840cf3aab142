/* Which bits of the registers and of memory are secret.  SPDX-License-Identifier: MIT */
#ifndef SHADOW_H
#define SHADOW_H

#include "operation.h"

/* For FLAGS, bit N says that relation N is secret. */
struct shadow {
    uint32_t secret;
    uint32_t writer; /* the instruction that put it there, or 0 */
};

/* Whether anything has been secret yet. */
extern bool secret_has_arrived;

/* An integer register is that of the current window. */
struct shadow *register_shadow(unsigned place);

/* BYTES is 1, 2 or 4, and the bits lie as they do in the number that a load gives. */
struct shadow load_shadow(uint32_t address, unsigned bytes);
void store_shadow(uint32_t address, unsigned bytes, struct shadow);

void make_secret(uint32_t address, uint32_t bytes, uint32_t writer);

/* Returns whether any of it was secret. */
bool make_public(uint32_t address, uint32_t bytes);

/* SPARC's windows, as QEMU's CPU has them. */
enum { WINDOWS = 8, FIRST_OUT = 8, FIRST_LOCAL = 16, FIRST_IN = 24 };
extern unsigned current_window;
struct shadow *window_shadow(unsigned window, unsigned reg);

#endif
