/* __linux_call of linux.h.  SPDX-License-Identifier: MIT */
	.text
	.global	__linux_call
	.type	__linux_call, #function
__linux_call:
	mov	%o5, %g1
	ta	0x10
	bcs,a	1f
	 neg	%o0
1:	retl
	 nop
	.size	__linux_call, . - __linux_call
