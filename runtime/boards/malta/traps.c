/* MIPS32 exception codes.  SPDX-License-Identifier: MIT */
#include "devices.h"

const struct board_trap __board_traps[] = {
    {0x02, STATUS_BAD_ADDRESS, "bad load or instruction address"},
    {0x03, STATUS_BAD_ADDRESS, "bad store address"},
    {0x04, STATUS_MISALIGNED, "misaligned load or jump"},
    {0x05, STATUS_MISALIGNED, "misaligned store"},
    {0x06, STATUS_BAD_ADDRESS, "instruction bus error"},
    {0x07, STATUS_BAD_ADDRESS, "data bus error"},
    {0x09, STATUS_OTHER_TRAP, "breakpoint"},
    {0x0a, STATUS_ILLEGAL, "illegal instruction"},
    {0x0b, STATUS_ILLEGAL, "coprocessor unusable"},
    {0x0c, STATUS_ARITHMETIC, "integer overflow"},
    {0x0d, STATUS_ARITHMETIC, "division by zero or trap instruction"},
    {0x0f, STATUS_ARITHMETIC, "floating-point exception"},
    {0x17, STATUS_BAD_ADDRESS, "stack overflow"},
    {0},
};
