/* Register-window traps, for any number of windows from 4.  SPDX-License-Identifier: MIT

   Each runs with traps off in the window below the one that trapped, with the PSR in %l0 and
   the program counters in %l1 and %l2.  A shift by the PSR is a shift by the current window's
   number, which is in its low five bits. */
#include "sparc.inc"

#ifndef _FLAT
	.macro	store_pair register, offset
	std	\register, [%sp + \offset]
#ifdef __FIX_LEON3FT_B2BST
	nop				! no store may directly follow a double one
#endif
	.endm

	.macro	store_window
	store_pair %l0, 0
	store_pair %l2, 8
	store_pair %l4, 16
	store_pair %l6, 24
	store_pair %i0, 32
	store_pair %i2, 40
	store_pair %i4, 48
	store_pair %i6, 56
	.endm

/* GRLIB-TN-0018: LEON3FT goes wrong if an error in the instruction cache or in %l1 or %l2 restarts
   the pair that returns.  So fetch the pair past the cache, and read both registers before it. */
	.macro	return_from_trap pc, next_pc
#ifdef __FIX_LEON3FT_TN0018
1:	lda	[%g0] ASI_CACHE_CONTROL, %l3
	set	CACHE_FLUSHING_CODE, %l4
	btst	%l4, %l3
	bne	1b
	 andn	%l3, CACHE_CODE_STATE, %l4
	write_state %l0, %psr
	.balign	32
	sta	%l4, [%g0] ASI_CACHE_CONTROL
	nop
	or	%l1, %l1, %l1
	or	%l2, %l2, %l2
	sta	%l3, [%g0] ASI_CACHE_CONTROL	! takes effect only after the pair is fetched
	nop
#endif
	jmp	\pc
	 rett	\next_pc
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
	return_from_trap %l1, %l2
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
	return_from_trap %l1, %l2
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
	return_from_trap %l2, %l2+4
	.size	__flush_windows, . - __flush_windows
#endif
