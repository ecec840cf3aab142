/* The opcodes of SPARC V8.  SPDX-License-Identifier: MIT */
#ifndef SPARC_H
#define SPARC_H

enum { SP = 14, O7 = 15, I7 = 31 };
enum { OP2_BICC = 2, OP2_SETHI = 4, OP2_FBFCC = 6 };
enum { NEVER = 0, ALWAYS = 8 };
enum { TRAP_HALT = 0, TRAP_FLUSH_WINDOWS = 3 };
enum {
    ADD = 0x00,
    AND,
    OR,
    XOR,
    SUB,
    ANDN,
    ORN,
    XNOR,
    ADDX = 0x08,
    UMUL = 0x0a,
    SMUL = 0x0b,
    SUBX = 0x0c,
    UDIV = 0x0e,
    SDIV = 0x0f,
    SETS_FLAGS = 0x10,
    TADDCC = 0x20,
    MULSCC = 0x24,
    SLL,
    SRL,
    SRA,
    RDY = 0x28,
    RDPSR = 0x29,
    RDTBR = 0x2b,
    WRY = 0x30,
    WRPSR = 0x31,
    WRTBR = 0x33,
    FPOP1 = 0x34,
    FPOP2 = 0x35,
    JMPL = 0x38,
    RETT = 0x39,
    TICC = 0x3a,
    FLUSH = 0x3b,
    SAVE = 0x3c,
    RESTORE = 0x3d
};
enum { LDD = 0x03, STD = 0x07, LDSTUB = 0x0d, SWAP = 0x0f, IS_STORE = 0x04, IS_FLOAT = 0x20 };
enum { CASA = 0x3c };
enum { FABSS = 0x09, FSQRTS = 0x29, FSQRTQ = 0x2b, FADDS = 0x41, FDIVS = 0x4d, FDIVQ = 0x4f };
enum { FIRST_CONVERSION = 0xc0 };

#endif
