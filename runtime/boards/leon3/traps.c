/* SPARC V8 trap types.  SPDX-License-Identifier: MIT */
#include "devices.h"

const struct board_trap __board_traps[] = {
    {0x01, STATUS_BAD_ADDRESS, "bad instruction address"},
    {0x02, STATUS_ILLEGAL, "illegal instruction"},
    {0x03, STATUS_ILLEGAL, "privileged instruction"},
    {0x04, STATUS_ILLEGAL, "no FPU: build with -msoft-float"},
    {0x05, STATUS_BAD_ADDRESS, "stack overflow"},
    {0x07, STATUS_MISALIGNED, "misaligned address"},
    {0x08, STATUS_ARITHMETIC, "floating-point exception"},
    {0x09, STATUS_BAD_ADDRESS, "bad data address"},
    {0x21, STATUS_BAD_ADDRESS, "instruction bus error"},
    {0x29, STATUS_BAD_ADDRESS, "data bus error"},
    {0x2a, STATUS_ARITHMETIC, "division by zero"},
    {0x2b, STATUS_BAD_ADDRESS, "store error"},
    {0},
};
