/* For assembly: MIPS32 definitions.  SPDX-License-Identifier: MIT */
#define CP0_STATUS $12
#define CP0_CAUSE $13
#define CP0_EPC $14
#define CAUSE_CODE 0x7c
#define STATUS_INTERRUPTS 1
#define STATUS_EXCEPTION 2

/* To a debugger the program counter has no register, so it borrows that of $k1. */
#define DWARF_PC 27

#if __mips < 32
	.set	mips32				# as every Malta is
#endif

	.macro	load_address register, symbol
	lui	\register, %hi(\symbol)
	addiu	\register, %lo(\symbol)
	.endm

/* Release 1 takes ehb for a nop, and needs a few. */
	.macro	await_cp0
	ssnop
	ssnop
	ssnop
	ehb
	.endm
