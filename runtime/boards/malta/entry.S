/* Malta start-up, exception vectors and exit.  SPDX-License-Identifier: MIT */
#include "note.inc"

#define CP0_STATUS $12
#define CP0_CAUSE $13
#define CP0_EPC $14
#define CP0_EBASE $15, 1
#define STATUS_BOOT_VECTORS 0x400000
#define UHI_EXIT 1
#define SOFT_RESET 0x42

	board_note malta

	.macro	load_address register, symbol
	lui	\register, %hi(\symbol)
	addiu	\register, %lo(\symbol)
	.endm

	.section .trap_table, "ax"
	.balign	4096
	.globl	__trap_table
	.ent	__trap_table
__trap_table:
	.irp	vector, 0x000, 0x100, 0x180	# TLB refill, cache error, all others
	.org	\vector
	j	__unexpected_trap
	.endr
	.end	__trap_table

	.text
	.globl	_start
	.ent	_start
_start:
	li	$t0, STATUS_BOOT_VECTORS	# EBase may change only while it is unused
	mtc0	$t0, CP0_STATUS
	ehb
	load_address $t0, __trap_table
	mtc0	$t0, CP0_EBASE
	mtc0	$zero, CP0_STATUS		# kernel mode, interrupts off
	ehb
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
	ext	$a0, $t0, 2, 5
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
