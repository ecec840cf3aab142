/* Register-window traps, for any number of windows from 4.  SPDX-License-Identifier: MIT

   Each runs with traps off in the window below the one that trapped, with the PSR in %l0 and
   the program counters in %l1 and %l2.  A shift by the PSR is a shift by the current window's
   number, which is in its low five bits. */
#include "sparc.inc"

	.macro	store_window
	std	%l0, [%sp]
	std	%l2, [%sp + 8]
	std	%l4, [%sp + 16]
	std	%l6, [%sp + 24]
	std	%i0, [%sp + 32]
	std	%i2, [%sp + 40]
	std	%i4, [%sp + 48]
	std	%i6, [%sp + 56]
	.endm

/* Makes the current window, whose locals must be dead, the invalid one. */
	.macro	invalidate_window
	rd	%psr, %l0
	mov	1, %l1
	sll	%l1, %l0, %l1
	write_state %l1, %wim
	.endm

	.text
	function __window_overflow
	save				! into the oldest window
	store_window
	invalidate_window
	restore
	jmp	%l1
	 rett	%l2
	.size	__window_overflow, . - __window_overflow

	function __window_underflow
	write_state %g0, %wim
	restore				! the window that trapped
	restore				! the one it wants
	restore
	invalidate_window
	save
	ldd	[%sp], %l0
	ldd	[%sp + 8], %l2
	ldd	[%sp + 16], %l4
	ldd	[%sp + 24], %l6
	ldd	[%sp + 32], %i0
	ldd	[%sp + 40], %i2
	ldd	[%sp + 48], %i4
	ldd	[%sp + 56], %i6
	save
	save
	jmp	%l1
	 rett	%l2
	.size	__window_underflow, . - __window_underflow

/* Stores every live window, and leaves only the one that trapped valid. */
	function __flush_windows
	mov	%g1, %l4
	mov	%g2, %l5
	mov	%g3, %l6
	rd	%wim, %g1
	mov	%l0, %g2
	write_state %g0, %wim
	restore
1:	store_window
	restore
	rd	%psr, %g3
	srl	%g1, %g3, %g3
	btst	1, %g3
	be	1b
	 nop

	write_state %g2, %psr		! the trap's window and condition codes again
	restore
	restore
	invalidate_window
	save
	save
	mov	%l4, %g1
	mov	%l5, %g2
	mov	%l6, %g3
	jmp	%l2
	 rett	%l2 + 4
	.size	__flush_windows, . - __flush_windows
