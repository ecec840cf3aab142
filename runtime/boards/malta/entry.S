/* Malta start-up, exception vectors and exit.  SPDX-License-Identifier: MIT */
#include "mips.inc"

#define CP0_EBASE $15, 1
#define CP0_CONFIG1 $16, 1
#define CP0_CONFIG3 $16, 3
#define CP0_WATCH_LOW $18
#define CP0_WATCH_HIGH $19
#define STATUS_USER_INSTRUCTIONS 0x20000
#define STATUS_BOOT_VECTORS 0x400000
#define STATUS_WIDE_FPU 0x4000000
#define STATUS_ENABLE_FPU 0x20000000
#define CONFIG1_HAS_WATCH 8
#define WATCH_STORES 1
#define WATCH_EVERY_ASID 0x40000000
#define CONFIG3_MICROMIPS_VECTORS 0x10000
#define FIXED_VECTORS 0x80000000
#define UNCACHED 0x20000000
#define CACHE_FORGET_CODE 0x10
#define CACHE_FORGET_DATA 0x11
#define UHI_EXIT 1
#define SOFT_RESET 0x42

/* Kernel mode, with interrupts off.  The bit of the FPU, or of CorExtend, which the units are part
   of, stays 0 on a core without it. */
#if defined __mips_hard_float && __mips_fpr == 64
#define STATUS_RUNNING (STATUS_USER_INSTRUCTIONS | STATUS_ENABLE_FPU | STATUS_WIDE_FPU)
#else
#define STATUS_RUNNING (STATUS_USER_INSTRUCTIONS | STATUS_ENABLE_FPU)
#endif

/* TLB refill, cache error, and all others. */
#define VECTORS 0x000, 0x100, 0x180

/* A linker script of the program's own may lack these, and then nothing is copied or guarded. */
	.weak	__data_image, __data_start, __data_end, __stack_guard, __stack_guard_size

	.section .trap_table, "ax"
	.balign	4096
	.globl	__trap_table
	.ent	__trap_table
__trap_table:
	.irp	vector, VECTORS
	.org	\vector
	load_address $k0, __board_exception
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

	.macro	guard_stack
	mfc0	$t0, CP0_CONFIG1
	andi	$t0, CONFIG1_HAS_WATCH
	load_address $t1, __stack_guard_size
	beqz	$t0, 1f
	beqz	$t1, 1f
	addu	$t1, WATCH_EVERY_ASID - 8	# the bits of an address that need not match
	mtc0	$t1, CP0_WATCH_HIGH
	load_address $t0, __stack_guard
	ori	$t0, WATCH_STORES
	mtc0	$t0, CP0_WATCH_LOW
1:
	.endm

	.cfi_sections .debug_frame
	.text
	.globl	_start
	.ent	_start
_start:
	li	$t0, STATUS_BOOT_VECTORS	# EBase may change only while it is unused
	mtc0	$t0, CP0_STATUS
	await_cp0
	move	$s0, $a0
	jal	__board_init_memory
	install_vectors
	guard_stack
	li	$t0, STATUS_RUNNING
	mtc0	$t0, CP0_STATUS
	await_cp0
#ifdef __mips_hard_float
	ctc1	$zero, $31			# round to nearest, no traps
#endif
	load_address $gp, _gp
	load_address $sp, __stack_top-16

	load_address $t2, __data_image
	load_address $t0, __data_start
	load_address $t1, __data_end
	beq	$t0, $t2, 3f
	b	2f
1:	lw	$t3, 0($t2)
	addiu	$t2, 4
	sw	$t3, 0($t0)
	addiu	$t0, 4
2:	bne	$t0, $t1, 1b

3:	load_address $t0, __bss_start
	load_address $t1, __bss_end
	b	2f
1:	sw	$zero, 0($t0)
	addiu	$t0, 4
2:	bne	$t0, $t1, 1b

	sw	$s0, monitor_argc
	jal	__board_init_uart
	jal	__board_start
	.end	_start

	.weak	__board_init_memory
	.ent	__board_init_memory
__board_init_memory:
	jr	$ra
	.end	__board_init_memory

/* interrupt.S takes its place in a program that installs a handler. */
	.weak	__board_exception
	.ent	__board_exception
__board_exception:
	b	__unexpected_trap
	.end	__board_exception

/* The report runs on a stack of its own, whose first frame tells a debugger the way back. */
#define TRAP_FRAME 152
#define SAVED(number) (16 + 4 * (number))
	.globl	__unexpected_trap
	.ent	__unexpected_trap
__unexpected_trap:
	.cfi_startproc
	.cfi_signal_frame
	.cfi_return_column DWARF_PC
	.cfi_undefined DWARF_PC
	load_address $k0, __trap_stack_top-TRAP_FRAME
	mfc0	$k1, CP0_EPC
	.set	noat
	.irp	number, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 27, 28, 29, 31
	sw	$\number, SAVED(\number)($k0)
	.endr
	.set	at
	move	$sp, $k0
	.irp	number, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 27, 28, 29, 31
	.cfi_offset \number, SAVED(\number)
	.endr
	mfc0	$t0, CP0_CAUSE
	move	$a1, $k1
	andi	$a0, $t0, CAUSE_CODE
	srl	$a0, 2
	bgez	$t0, 1f
	addiu	$a1, 4				# in a delay slot, EPC names the branch
1:	load_address $gp, _gp
	jal	__board_unexpected_trap
	nop
	.cfi_endproc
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
