/* NAME, which newlib calls, as a jump to _NAME.  A program may then replace a system call under
   either name.  It is assembled once for each call.  SPDX-License-Identifier: MIT */
#define UNDERSCORED(name) PASTE(_, name)
#define PASTE(a, b) a##b

	.text
	.weak	NAME
	.type	NAME, @function
#ifdef __sparc__
NAME:
	mov	%o7, %g1
	call	UNDERSCORED(NAME)
	 mov	%g1, %o7
#else
	.ent	NAME
NAME:
	/* By register, since the program's own may be MIPS16 or microMIPS code. */
	lui	$t9, %hi(UNDERSCORED(NAME))
	addiu	$t9, %lo(UNDERSCORED(NAME))
	jr	$t9
	.end	NAME
#endif
	.size	NAME, . - NAME
