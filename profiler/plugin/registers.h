/* The guest's registers, by GDB's numbers.  SPDX-License-Identifier: MIT */
#ifndef REGISTERS_H
#define REGISTERS_H

#include <stdint.h>

enum guest_register { SPARC_SP = 14, SPARC_PSR = 65, SPARC_TBR = 67, MIPS_SP = 29 };

/* Only at the start of a block. */
uint32_t read_register(enum guest_register);
uint32_t read_stack_pointer(void);

#endif
