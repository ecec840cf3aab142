/* Register-window traps, for any number of windows from 4.  SPDX-License-Identifier: MIT

   Each runs with traps off in the window below the one that trapped, with the PSR in %l0 and
   the program counters in %l1 and %l2. */
#include "windows.inc"

#ifndef _FLAT
	.text
/* The trap table has already moved on to the oldest window. */
	function __window_overflow
	spill_oldest_window
	restore
	return_from_trap %l1, %l2
	.size	__window_overflow, . - __window_overflow

	function __window_underflow
	write_state %g0, %wim
	restore				! the window that trapped
	restore				! the one it wants
	fill_window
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
