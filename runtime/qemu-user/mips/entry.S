/* Entry from user-mode QEMU.  SPDX-License-Identifier: MIT */
	.globl	__user_mode
	__user_mode = 1

	.text
	.globl	_start
	.ent	_start
_start:
	lui	$gp, %hi(_gp)
	addiu	$gp, %lo(_gp)
	lw	$a0, 0($sp)
	addiu	$a1, $sp, 4
	sll	$a2, $a0, 2
	addiu	$a2, 4
	addu	$a2, $a1

	/* Keep the size of the environment out of the stack's cache lines. */
	srl	$t0, $sp, 16
	sll	$sp, $t0, 16
	addiu	$sp, -16
	jal	__start_program
	.end	_start
