/* __linux_call of linux.h.  SPDX-License-Identifier: MIT */
	.text
	.globl	__linux_call
	.ent	__linux_call
__linux_call:
	lw	$v0, 20($sp)		# the fifth argument is already where Linux reads it
	addiu	$v0, 4000
	syscall
	beqz	$a3, 1f
	negu	$v0
1:	jr	$ra
	.end	__linux_call
