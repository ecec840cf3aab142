/* LEON start-up, trap table and exit.  SPDX-License-Identifier: MIT */
#include "sparc.inc"

/* A linker script of the program's own may lack these, and then nothing is copied. */
	.weak	__data_image, __data_start, __data_end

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
	unexpected 0x11-0x01
#else
	unexpected 4
	rd	%psr, %l0			! 0x05
	ba	__window_overflow
	 save
	nop
	handle_with __window_underflow		! 0x06
	unexpected 0x11-0x07
#endif
	.rept	15
	handle_with __board_interrupt		! 0x11 to 0x1f
	.endr
#ifdef _FLAT
	unexpected 0x100-0x20
#else
	unexpected 0x83-0x20
	handle_with __flush_windows		! 0x83: ta 3, from setjmp and longjmp
	unexpected 0x100-0x84
#endif
	.size	__trap_table, . - __trap_table

	.text
	function _start
	set	__trap_table, %g1
	write_state %g1, %tbr
	write_state PSR_SUPERVISOR, %psr
	write_state 2, %wim			! window 0 is the only live one
	call	__board_init_memory
	 nop
	set	__stack_top - MINIMAL_FRAME, %sp
	clr	%fp
	set	PSR_SUPERVISOR | PSR_ENABLE_FPU | PSR_ENABLE_TRAPS, %g1
	write_state %g1, %psr

	set	__data_image, %o2
	set	__data_start, %o0
	set	__data_end, %o1
	cmp	%o2, %o0
	be	5f
	 cmp	%o0, %o1
4:	bgeu	5f
	 nop
	ld	[%o2], %o3
	add	%o2, 4, %o2
	st	%o3, [%o0]
	add	%o0, 4, %o0
	ba	4b
	 cmp	%o0, %o1

5:	set	__bss_start, %o0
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

	.weak	__board_init_memory
	.type	__board_init_memory, #function
__board_init_memory:
	retl
	 nop
	.size	__board_init_memory, . - __board_init_memory

/* interrupt.S takes its place in a program that installs a handler. */
	.weak	__board_interrupt
	.type	__board_interrupt, #function
__board_interrupt:
	ba,a	__unexpected_trap
	.size	__board_interrupt, . - __board_interrupt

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
