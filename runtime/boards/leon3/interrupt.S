/* From an interrupt to a C function and back.  SPDX-License-Identifier: MIT

   The trap's window becomes that of an ordinary frame below the interrupted stack pointer.  It
   starts with the PSR in %l0, the program counters in %l1 and %l2, and the TBR in %l3. */
#include "windows.inc"

#define SAVED_GLOBALS MINIMAL_FRAME
#define SAVED_FSR (SAVED_GLOBALS + 24)
#define SAVED_FLOATS (SAVED_FSR + 8)
#define FLOATS 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#ifdef _SOFT_FLOAT
#define FRAME SAVED_FSR
#else
#define FRAME (SAVED_FLOATS + 32 * 4)
#endif

	.macro	skip_without_fpu label
	set	PSR_ENABLE_FPU, %l6
	btst	%l6, %l0
	be	\label
	 nop
	.endm

	.global	__board_has_interrupt_entry
	__board_has_interrupt_entry = 1

	.cfi_sections .debug_frame
	.text
	function __board_interrupt
	.cfi_startproc
	describe_trap_frame
#ifndef _FLAT
	/* A trap takes the next window even if that is the invalid one. */
	rd	%wim, %l4
	srl	%l4, %l0, %l4
	btst	1, %l4
	be	1f
	 nop
	save
	spill_oldest_window
	restore
1:
#endif
	sub	%fp, FRAME, %sp
	mov	%g1, %l4
	rd	%y, %l5
	store_pair %g2, SAVED_GLOBALS
	store_pair %g4, SAVED_GLOBALS + 8
	store_pair %g6, SAVED_GLOBALS + 16
#ifndef _SOFT_FLOAT
	skip_without_fpu 2f
	.irp	number, FLOATS
	store_pair %f\number, SAVED_FLOATS + 4 * \number
	.endr
	st	%fsr, [%sp + SAVED_FSR]
2:
#endif
	/* In two steps, or an interrupt could come before the new level counts. */
	or	%l0, PSR_INTERRUPT_LEVEL, %l6
	write_state %l6, %psr
	or	%l6, PSR_ENABLE_TRAPS, %l6
	write_state %l6, %psr
	srl	%l3, 4, %o0
	call	__board_dispatch
	 and	%o0, 15, %o0

#ifndef _SOFT_FLOAT
	skip_without_fpu 3f
	ld	[%sp + SAVED_FSR], %fsr
	nop
	.irp	number, FLOATS
	ldd	[%sp + SAVED_FLOATS + 4 * \number], %f\number
	.endr
3:
#endif
	ldd	[%sp + SAVED_GLOBALS], %g2
	ldd	[%sp + SAVED_GLOBALS + 8], %g4
	ldd	[%sp + SAVED_GLOBALS + 16], %g6
	mov	%l4, %g1
	wr	%l5, %y
#ifndef _FLAT
	/* The handler may have pushed the interrupted window out, and rett cannot fetch it back. */
	write_state %l0, %psr
	rd	%wim, %l4
	write_state %g0, %wim
	mov	%g1, %l5
	restore
	rd	%psr, %g1
	save
	srl	%l4, %g1, %l6
	btst	1, %l6
	bne	4f
	 mov	%l5, %g1
	ba	5f
	 wr	%l4, %wim
4:	restore
	fill_window
	save
5:
#endif
	write_state %l0, %psr
	return_from_trap %l1, %l2
	.cfi_endproc
	.size	__board_interrupt, . - __board_interrupt
