/* Operand shapes and their instruction words, as constant expressions.
   SPDX-License-Identifier: MIT */
#ifndef AES_ISE_SHAPES_H
#define AES_ISE_SHAPES_H

enum {
    AES_ISE_FORM_R = 1, /* has rs2 */
    AES_ISE_HAS_IMM = 2,
    AES_ISE_WRITES_RD = 4,
    AES_ISE_READS_RD = 8,
    AES_ISE_READS_PAIRS = 16,

    AES_ISE_SHAPE_I = AES_ISE_WRITES_RD,
    AES_ISE_SHAPE_I_IMM = AES_ISE_SHAPE_I | AES_ISE_HAS_IMM,
    AES_ISE_SHAPE_I_MERGE = AES_ISE_SHAPE_I_IMM | AES_ISE_READS_RD,
    AES_ISE_SHAPE_R = AES_ISE_FORM_R | AES_ISE_WRITES_RD,
    AES_ISE_SHAPE_R_IMM = AES_ISE_SHAPE_R | AES_ISE_HAS_IMM,
    AES_ISE_SHAPE_R_PAIRS = AES_ISE_SHAPE_R_IMM | AES_ISE_READS_RD | AES_ISE_READS_PAIRS,
    AES_ISE_SHAPE_R_LOAD = AES_ISE_FORM_R,
    AES_ISE_SHAPE_R_LOAD_IMM = AES_ISE_SHAPE_R_LOAD | AES_ISE_HAS_IMM
};

enum { AES_ISE_PURE, AES_ISE_STATEFUL };

/* A slot numbers an instruction whatever the order of the rows: I ops, then R ops. */
#define AES_ISE_SLOTS 64
#define AES_ISE_SLOT(shape, op) (((shape)&AES_ISE_FORM_R ? 32u : 0u) + (op))

/* An operand that the instruction lacks must be 0. */
#define AES_ISE_SPARC_WORD(slot, rd, rs1, rs2, imm)                                                \
    (0x81600000u | (0u + (rd)) << 25 | (0u + (rs1)) << 14 | ((slot)&31u) << 5 |                    \
     ((slot)&32 ? (0u + (imm)) << 10 | (rs2) : 0x2000u | (imm)))
#define AES_ISE_MIPS_WORD(slot, rd, rs1, rs2, imm)                                                 \
    (0x70000000u | (0u + (rs1)) << 21 |                                                            \
     ((slot)&32 ? (0u + (rs2)) << 16 | (0u + (rd)) << 11 | ((slot)&31u) << 6 | 0x10 | (imm)        \
                : (0u + (rd)) << 16 | ((slot)&31u) << 11 | (0u + (imm)) << 6 | 0x18))

#endif
