/* Malta start-up, exception vectors and exit.  SPDX-License-Identifier: MIT */
#include "note.inc"

#define CP0_STATUS $12
#define CP0_CAUSE $13
#define CP0_EPC $14
#define CP0_EBASE $15, 1
#define CP0_CONFIG3 $16, 3
#define STATUS_BOOT_VECTORS 0x400000
#define STATUS_WIDE_FPU 0x4000000
#define STATUS_ENABLE_FPU 0x20000000
#define CONFIG3_MICROMIPS_VECTORS 0x10000
#define FIXED_VECTORS 0x80000000
#define UNCACHED 0x20000000
#define CACHE_FORGET_CODE 0x10
#define CACHE_FORGET_DATA 0x11
#define UHI_EXIT 1
#define SOFT_RESET 0x42

/* Kernel mode, with interrupts off.  The FPU's bit stays 0 on a core without one. */
#if defined __mips_hard_float && __mips_fpr == 64
#define STATUS_RUNNING (STATUS_ENABLE_FPU | STATUS_WIDE_FPU)
#else
#define STATUS_RUNNING STATUS_ENABLE_FPU
#endif

/* TLB refill, cache error, and all others. */
#define VECTORS 0x000, 0x100, 0x180

#if __mips < 32
	.set	mips32				# as every Malta is
#endif

	board_note malta

	.macro	load_address register, symbol
	lui	\register, %hi(\symbol)
	addiu	\register, %lo(\symbol)
	.endm

/* Release 1 takes ehb for a nop, and needs a few. */
	.macro	await_cp0
	ssnop
	ssnop
	ssnop
	ehb
	.endm

	.section .trap_table, "ax"
	.balign	4096
	.globl	__trap_table
	.ent	__trap_table
__trap_table:
	.irp	vector, VECTORS
	.org	\vector
	load_address $k0, __unexpected_trap
	jr	$k0
	.endr
	.end	__trap_table

/* Release 1 has no EBase, so the four words of each vector are copied to their fixed place. */
	.macro	install_vectors
	load_address $t0, __trap_table
#if defined __mips_isa_rev && __mips_isa_rev >= 2
	ori	$t0, 1
	xori	$t0, 1				# microMIPS marks the address of code
	mtc0	$t0, CP0_EBASE
#else
	li	$t1, FIXED_VECTORS
	li	$t2, FIXED_VECTORS | UNCACHED
	.irp	vector, VECTORS
	cache	CACHE_FORGET_DATA, \vector($t1)
	.irp	word, 0, 4, 8, 12
	lw	$t3, \vector + \word($t0)
	sw	$t3, \vector + \word($t2)
	.endr
	sync
	cache	CACHE_FORGET_CODE, \vector($t1)
	.endr
#endif
#ifdef __mips_micromips
	mfc0	$t0, CP0_CONFIG3
	or	$t0, CONFIG3_MICROMIPS_VECTORS
	mtc0	$t0, CP0_CONFIG3
#endif
	.endm

	.text
	.globl	_start
	.ent	_start
_start:
	li	$t0, STATUS_BOOT_VECTORS	# EBase may change only while it is unused
	mtc0	$t0, CP0_STATUS
	await_cp0
	install_vectors
	li	$t0, STATUS_RUNNING
	mtc0	$t0, CP0_STATUS
	await_cp0
#ifdef __mips_hard_float
	ctc1	$zero, $31			# round to nearest, no traps
#endif
	load_address $gp, _gp
	load_address $sp, __stack_top-16

	load_address $t0, __bss_start
	load_address $t1, __bss_end
	b	2f
1:	sw	$zero, 0($t0)
	addiu	$t0, 4
2:	bne	$t0, $t1, 1b

	sw	$a0, monitor_argc
	jal	__board_init_uart
	jal	__board_start
	.end	_start

	.ent	__unexpected_trap
__unexpected_trap:
	mfc0	$t0, CP0_CAUSE
	mfc0	$a1, CP0_EPC
	srl	$a0, $t0, 2
	andi	$a0, 31
	bgez	$t0, 1f
	addiu	$a1, 4				# in a delay slot, EPC names the branch
1:	load_address $gp, _gp
	load_address $sp, __trap_stack_top-16
	jal	__board_unexpected_trap
	.end	__unexpected_trap

/* A boot monitor passes at least one argument; QEMU passes -1 when -semihosting is on.
   Only then is there a host to take the status.  Otherwise reset the board. */
	.weak	_exit
	.ent	_exit
_exit:
	lw	$t0, monitor_argc
	bgtz	$t0, 1f
	andi	$a0, 0xff
	li	$t9, UHI_EXIT
	sdbbp	1
1:	load_address $t0, __reset_register
	li	$t1, SOFT_RESET
	sw	$t1, 0($t0)
2:	b	2b
	.end	_exit

	.lcomm	monitor_argc, 4
