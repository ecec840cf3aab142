/* The opcodes and fields of MIPS32r2.  SPDX-License-Identifier: MIT */
#ifndef MIPS_H
#define MIPS_H

#include "instruction.h"

enum { SP = 29, RA = 31 };
enum { ERET = 0x42000018 };
enum { SPECIAL, REGIMM, J, JAL, BEQ, BNE, BLEZ, BGTZ };
enum { ADDI = 0x08, ADDIU, SLTI, SLTIU, ANDI, ORI, XORI, LUI };
enum { COP0 = 0x10, COP1, COP1X = 0x13, BEQL, BGTZL = 0x17, SPECIAL2 = 0x1c, SPECIAL3 = 0x1f };
enum { LB = 0x20, LH, LWL, LW, LBU, LHU, LWR, SB = 0x28, SH, SWL, SW, SWR = 0x2e, CACHE };
enum { LL = 0x30, LWC1, PREF = 0x33, LDC1 = 0x35, SC = 0x38, SWC1, SDC1 = 0x3d };

/* The functions of SPECIAL. */
enum { SLL, MOVCI, SRL, SRA, SLLV, SRLV = 6, SRAV, JR, JALR, MOVZ, MOVN, SYSCALL, SYNC = 0x0f };
enum { MFHI = 0x10, MTHI, MFLO, MTLO, MULT = 0x18, MULTU, DIV, DIVU };
enum { ADD = 0x20, SUB = 0x22, SUBU, AND, NOR = 0x27, SLT = 0x2a, SLTU, TGE = 0x30, TNE = 0x36 };

/* Those of SPECIAL2, SPECIAL3 and COP1X. */
enum { MUL = 2, MSUBU = 5 };
enum { EXT, INS = 4, BSHFL = 0x20 };
enum { SWXC1 = 8, PREFX = 0x0f };

/* The rs field of COP1, and the functions of its formats. */
enum { MTC = 4, BC = 8, FIRST_FORMAT = 0x10 };
enum { DIV_FMT = 3, SQRT_FMT, ABS_FMT, NEG_FMT = 7, MOVCF_FMT = 0x11, MOVN_FMT = 0x13 };
enum { RECIP_FMT = 0x15, RSQRT_FMT, COMPARE_FMT = 0x30 };

struct operands {
    unsigned rs, rt, rd, sa, function;
};

static inline struct operands operands_of(uint32_t word)
{
    return (struct operands){field(word, 21, 5), field(word, 16, 5), field(word, 11, 5),
                             field(word, 6, 5), field(word, 0, 6)};
}

static inline bool is_float_division(unsigned function)
{
    return function == DIV_FMT || function == RECIP_FMT;
}

static inline bool is_float_root(unsigned function)
{
    return function == SQRT_FMT || function == RSQRT_FMT;
}

#endif
