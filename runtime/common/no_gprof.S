/* Only code compiled with -p or -pg asks for this file, which stops the link and says what to do.
   SPDX-License-Identifier: MIT */
	.section .gnu.warning
	.asciz	"-pg and -p are not supported: leave them out, and run 'aes-ise profile PROGRAM'"

	.data
	.balign	4
	.globl	_mcount
_mcount:
	.long	use_aes_ise_profile_in_place_of_pg
