/* LEON start-up, trap table and exit.  SPDX-License-Identifier: MIT */
#include "note.inc"
#include "sparc.inc"

	board_note leon3_generic

	.macro	handle_with handler
	rd	%psr, %l0
	ba	\handler
	 rd	%tbr, %l3
	nop
	.endm

	.macro	unexpected count
	.rept	\count
	handle_with __unexpected_trap
	.endr
	.endm

	.section .trap_table, "ax"
	.balign	4096
	.global	__trap_table
	.type	__trap_table, #function
__trap_table:
	handle_with _start			! 0x00
#ifdef _FLAT
	unexpected 0x100-0x01
#else
	unexpected 4
	handle_with __window_overflow		! 0x05
	handle_with __window_underflow		! 0x06
	unexpected 0x83-0x07
	handle_with __flush_windows		! 0x83: ta 3, from setjmp and longjmp
	unexpected 0x100-0x84
#endif
	.size	__trap_table, . - __trap_table

/* Makes window 0 the only live one, with its stack at TOP, and enables traps. */
	.macro	fresh_stack top
	write_state PSR_SUPERVISOR, %psr
	write_state 2, %wim
	set	\top - MINIMAL_FRAME, %sp
	clr	%fp
	set	PSR_SUPERVISOR | PSR_ENABLE_FPU | PSR_ENABLE_TRAPS, %g1
	write_state %g1, %psr
	.endm

	.text
	function _start
	set	__trap_table, %g1
	write_state %g1, %tbr
	fresh_stack __stack_top

	set	__bss_start, %o0
	set	__bss_end, %o1
	/* No store stands in a delay slot, which LEON3FT's errata would make unsafe. */
	ba	2f
	 cmp	%o0, %o1
1:	clr	[%o0 - 4]
	cmp	%o0, %o1
2:	blu	1b
	 add	%o0, 4, %o0

#ifndef _SOFT_FLOAT
	/* Round to nearest, no traps.  The enable bit stays 0 on a core without an FPU. */
	rd	%psr, %o0
	set	PSR_ENABLE_FPU, %o1
	btst	%o1, %o0
	be	3f
	 nop
	clr	[%sp + 64]
	ld	[%sp + 64], %fsr
3:
#endif
	call	__board_init_uart
	 nop
	call	__board_start
	 nop
	.size	_start, . - _start

	function __unexpected_trap
	srl	%l3, 4, %g2
	mov	%l1, %g3
	fresh_stack __trap_stack_top
	and	%g2, 0xff, %o0
	call	__board_unexpected_trap
	 mov	%g3, %o1
	.size	__unexpected_trap, . - __unexpected_trap

/* A trap while traps are off halts the CPU.  QEMU then exits with the status in %o0. */
	.weak	_exit
	.type	_exit, #function
_exit:
	rd	%psr, %g1
	andn	%g1, PSR_ENABLE_TRAPS, %g1
	write_state %g1, %psr
	mov	1, %g1
1:	ta	0
	ba,a	1b
	.size	_exit, . - _exit
