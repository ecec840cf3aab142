/* Entry from user-mode QEMU.  SPDX-License-Identifier: MIT */
	.global	__user_mode
	__user_mode = 1

	.text
	.global	_start
	.type	_start, #function
_start:
	ld	[%sp + 64], %o0		! argc lies above the window save area
	add	%sp, 68, %o1
	sll	%o0, 2, %o2
	add	%o2, 4, %o2
	add	%o1, %o2, %o2

	/* Keep the size of the environment out of the stack's cache lines. */
	srl	%sp, 16, %g1
	sll	%g1, 16, %g1
	sub	%g1, 96, %sp
	call	__start_program
	 clr	%fp
	.size	_start, . - _start
