/* For assembly: SPARC V8 definitions.  SPDX-License-Identifier: MIT */
#define PSR_ENABLE_TRAPS 0x20
#define PSR_INTERRUPT_LEVEL 0xf00
#define PSR_SUPERVISOR 0xfc0 /* now and before a trap, with interrupts masked */
#define PSR_ENABLE_FPU 0x1000
#define MINIMAL_FRAME 96

/* The numbers that gdb gives registers in DWARF. */
#define DWARF_L1 17
#define DWARF_L2 18
#define DWARF_PC 68
#define DWARF_NEXT_PC 69

#define ASI_CACHE_CONTROL 2
#define CACHE_CODE_STATE 3
#define CACHE_FLUSHING_CODE 0x8000

	.macro	function name
	.global	\name
	.type	\name, #function
\name:
	.endm

/* A write to a state register may take three instructions to land. */
	.macro	write_state value, register
	wr	\value, \register
	nop
	nop
	nop
	.endm
