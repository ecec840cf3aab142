/* From an interrupt to a C function and back.  SPDX-License-Identifier: MIT

   It saves the registers that such a function may change, below the interrupted stack pointer. */
#include "mips.inc"

#define UNSAVED 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25

/* A register's word has its number.  The others are in the places of saved ones. */
#define WORD(number) (16 + 4 * (number))
#define SAVED_EPC WORD(16)
#define SAVED_HI WORD(17)
#define SAVED_LO WORD(18)
#define SAVED_RA WORD(19)
#define SAVED_FCSR WORD(20)
#define SAVED_DSP WORD(26)

#ifdef __mips_dsp
#define SAVED_FLOATS (SAVED_DSP + 32)
#else
#define SAVED_FLOATS SAVED_DSP
#endif

#if !defined __mips_hard_float
#define FRAME SAVED_FLOATS
#elif __mips_fpr == 64
#define FRAME (SAVED_FLOATS + 32 * 8)
#define FLOATS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21, 23, 25, 27, 29, 31
#define FLOAT_STEP 8
#else
#define FRAME (SAVED_FLOATS + 20 * 4)
#define FLOAT_STEP 4
#ifdef __mips_single_float
#define FLOATS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19
#define sdc1 swc1
#define ldc1 lwc1
#else
#define FLOATS 0, 2, 4, 6, 8, 10, 12, 14, 16, 18
#endif
#endif

	.macro	skip_without_fpu label
	mfc0	$t0, CP0_STATUS
	sll	$t0, 2
	bgez	$t0, \label
	.endm

	.globl	__board_has_interrupt_entry
	__board_has_interrupt_entry = 1

	.set	noat
	.cfi_sections .debug_frame
	.text
	.globl	__board_exception
	.ent	__board_exception
__board_exception:
	.cfi_startproc
	.cfi_signal_frame
	.cfi_return_column DWARF_PC
	.cfi_undefined DWARF_PC
	mfc0	$k0, CP0_CAUSE
	andi	$k0, CAUSE_CODE
	beqz	$k0, 1f
	load_address $k0, __unexpected_trap
	jr	$k0

1:	addiu	$sp, -FRAME
	.cfi_def_cfa_offset FRAME
	.irp	number, UNSAVED
	sw	$\number, WORD(\number)($sp)
	.cfi_rel_offset \number, WORD(\number)
	.endr
	mfc0	$t0, CP0_EPC
	mfhi	$t1
	mflo	$t2
	sw	$t0, SAVED_EPC($sp)
	sw	$t1, SAVED_HI($sp)
	sw	$t2, SAVED_LO($sp)
	sw	$ra, SAVED_RA($sp)
	.cfi_rel_offset DWARF_PC, SAVED_EPC
	.cfi_rel_offset 31, SAVED_RA
#ifdef __mips_dsp
	rddsp	$t0, 0x3f
	sw	$t0, SAVED_DSP($sp)
	.irp	number, 1, 2, 3
	mfhi	$t0, $ac\number
	mflo	$t1, $ac\number
	sw	$t0, SAVED_DSP + 8 * \number($sp)
	sw	$t1, SAVED_DSP + 8 * \number + 4($sp)
	.endr
#endif
#ifdef __mips_hard_float
	skip_without_fpu 2f
	cfc1	$t0, $31
	.irp	number, FLOATS
	sdc1	$f\number, SAVED_FLOATS + FLOAT_STEP * \number($sp)
	.endr
	sw	$t0, SAVED_FCSR($sp)
2:
#endif
	/* Out of exception level, so that a crash in the handler gets its own address. */
	mfc0	$t0, CP0_STATUS
	xori	$t0, STATUS_EXCEPTION | STATUS_INTERRUPTS
	mtc0	$t0, CP0_STATUS
	await_cp0
	jal	__board_serve_interrupt
	mfc0	$t0, CP0_STATUS
	ori	$t0, STATUS_EXCEPTION | STATUS_INTERRUPTS
	mtc0	$t0, CP0_STATUS
	await_cp0

#ifdef __mips_hard_float
	skip_without_fpu 3f
	lw	$t0, SAVED_FCSR($sp)
	.irp	number, FLOATS
	ldc1	$f\number, SAVED_FLOATS + FLOAT_STEP * \number($sp)
	.endr
	ctc1	$t0, $31
3:
#endif
#ifdef __mips_dsp
	lw	$t0, SAVED_DSP($sp)
	wrdsp	$t0, 0x3f
	.irp	number, 1, 2, 3
	lw	$t0, SAVED_DSP + 8 * \number($sp)
	lw	$t1, SAVED_DSP + 8 * \number + 4($sp)
	mthi	$t0, $ac\number
	mtlo	$t1, $ac\number
	.endr
#endif
	lw	$t0, SAVED_EPC($sp)
	lw	$t1, SAVED_HI($sp)
	lw	$t2, SAVED_LO($sp)
	lw	$ra, SAVED_RA($sp)
	mtc0	$t0, CP0_EPC
	mthi	$t1
	mtlo	$t2
	.irp	number, UNSAVED
	lw	$\number, WORD(\number)($sp)
	.endr
	addiu	$sp, FRAME
	eret
	.cfi_endproc
	.end	__board_exception
