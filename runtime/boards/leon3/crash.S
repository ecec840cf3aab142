/* From a trap that nothing handles to the function that reports it.  SPDX-License-Identifier: MIT

   That runs on a stack of its own.  For a debugger, the live windows first go to the program's
   stack, and the new frame holds the registers and the program counters of the one that trapped. */
#include "windows.inc"

#define WINDOW_OVERFLOW 5

	.weak	__ram_start, __ram_size

/* Leaves for LABEL if the window's stack pointer is not one that it can be stored at. */
	.macro	unless_in_ram label
	btst	7, %sp
	bne	\label
	 sethi	%hi(__ram_start), %g5
	sub	%sp, %g5, %g5
	set	__ram_size - 64, %g6
	cmp	%g5, %g6
	bgu	\label
	 nop
	.endm

	.cfi_sections .debug_frame
	.text
#ifndef _FLAT
/* Comes from the oldest window, whose stack pointer is in the guard. */
	function __stack_overflow
	rd	%wim, %g1
	write_state %g0, %wim
	restore
	write_state %g1, %wim
	ba	__unexpected_trap
	 mov	WINDOW_OVERFLOW << 4, %l3
	.size	__stack_overflow, . - __stack_overflow
#endif

	function __unexpected_trap
	.cfi_startproc
	describe_trap_frame
	rd	%psr, %g2
	set	PSR_SUPERVISOR | PSR_ENABLE_FPU, %g1
	or	%g2, %g1, %g2
#ifndef _FLAT
	rd	%wim, %g3
	write_state %g0, %wim
	mov	32, %g4				! in case no window is invalid
1:	restore
	rd	%psr, %g1
	srl	%g3, %g1, %g1
	btst	1, %g1
	bne	2f
	 nop
	unless_in_ram 2f
	store_window
	deccc	%g4
	bne	1b
	 nop

	/* Back in the trap's window, which becomes the only live one. */
2:	write_state %g2, %psr
	restore
	rd	%psr, %g1
	save
	mov	1, %g3
	sll	%g3, %g1, %g3
	write_state %g3, %wim
#else
	write_state %g2, %psr
#endif
	set	__trap_stack_top - MINIMAL_FRAME, %sp
	or	%g2, PSR_ENABLE_TRAPS, %g2
	write_state %g2, %psr
	srl	%l3, 4, %o0
	and	%o0, 0xff, %o0
	call	__board_unexpected_trap
	 mov	%l1, %o1
	unimp
	.cfi_endproc
	.size	__unexpected_trap, . - __unexpected_trap
