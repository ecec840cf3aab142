/* The ELF note that tells aes-ise which QEMU machine runs an image.  SPDX-License-Identifier: MIT */
	.section .note.aes-ise.board, "", @note
	.balign	4
	.long	8, 2f - 1f, 1
	.asciz	"aes-ise"
1:	.asciz	MACHINE
2:	.balign	4
