/* For assembly: the steps that the trap handlers share.  SPDX-License-Identifier: MIT

   A shift by the PSR is a shift by the current window's number, which is in its low five bits. */
#include "sparc.inc"

/* A linker script of the program's own may lack these, and then the guard is empty. */
	.weak	__stack_guard, __stack_guard_size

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

/* Stores the current window and makes it the invalid one, unless its frame is in the guard.  The
   last stores give the state registers their time. */
	.macro	spill_oldest_window
	store_pair %l0, 0
	store_pair %l2, 8
	store_pair %l4, 16
	store_pair %l6, 24
	store_pair %i0, 32
	rd	%psr, %l0
	sethi	%hi(__stack_guard), %l2
	sub	%sp, %l2, %l2
	cmp	%l2, __stack_guard_size
	mov	1, %l1
	blu	__stack_overflow
	 sll	%l1, %l0, %l1
	wr	%l0, %psr			! for the condition codes
	wr	%l1, %wim
	store_pair %i2, 40
	store_pair %i4, 48
	store_pair %i6, 56
	.endm

/* Loads the current window, and makes the one above it the invalid one.  %wim must be 0. */
	.macro	fill_window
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
	.endm

/* Tells a debugger where a trap's window has the program counters and the outs of the one above. */
	.macro	describe_trap_frame
	.cfi_signal_frame
	.cfi_def_cfa_register %fp
	.cfi_window_save
	.cfi_return_column DWARF_PC
	.cfi_register DWARF_PC, DWARF_L1
	.cfi_register DWARF_NEXT_PC, DWARF_L2
	.irp	number, 0, 1, 2, 3, 4, 5, 7
	.cfi_register %o\number, %i\number
	.endr
	.endm
