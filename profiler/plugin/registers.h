/* The guest's registers, by GDB's numbers.  SPDX-License-Identifier: MIT */
#ifndef REGISTERS_H
#define REGISTERS_H

#include <stdint.h>

/* The numbers below 32 are the integer registers. */
enum { SPARC_SP = 14, SPARC_Y = 64, SPARC_PSR, SPARC_WIM, SPARC_TBR };
enum { MIPS_SP = 29, MIPS_STATUS = 32, MIPS_LO, MIPS_HI, MIPS_CAUSE = 36, MIPS_FCSR = 70 };

/* Only at the start of a block. */
uint32_t read_register(unsigned number);
uint32_t read_stack_pointer(void);

#endif
