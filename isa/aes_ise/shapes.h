/* Operand shapes and their instruction words, as constant expressions.
   SPDX-License-Identifier: MIT */
#ifndef AES_ISE_SHAPES_H
#define AES_ISE_SHAPES_H

#define AES_ISE_FORM_R 1 /* has rs2 */
#define AES_ISE_HAS_IMM 2
#define AES_ISE_WRITES_RD 4
#define AES_ISE_READS_RD 8
#define AES_ISE_READS_PAIRS 16

#define AES_ISE_SHAPES(SHAPE)                                                                      \
    SHAPE(I, AES_ISE_WRITES_RD)                                                                    \
    SHAPE(I_IMM, AES_ISE_SHAPE_I | AES_ISE_HAS_IMM)                                                \
    SHAPE(I_MERGE, AES_ISE_SHAPE_I_IMM | AES_ISE_READS_RD)                                         \
    SHAPE(R, AES_ISE_FORM_R | AES_ISE_WRITES_RD)                                                   \
    SHAPE(R_IMM, AES_ISE_SHAPE_R | AES_ISE_HAS_IMM)                                                \
    SHAPE(R_MERGE, AES_ISE_SHAPE_R | AES_ISE_READS_RD)                                             \
    SHAPE(R_MERGE_IMM, AES_ISE_SHAPE_R_MERGE | AES_ISE_HAS_IMM)                                    \
    SHAPE(R_PAIRS, AES_ISE_SHAPE_R_MERGE_IMM | AES_ISE_READS_PAIRS)                                \
    SHAPE(R_LOAD, AES_ISE_FORM_R)                                                                  \
    SHAPE(R_LOAD_IMM, AES_ISE_SHAPE_R_LOAD | AES_ISE_HAS_IMM)

#define AES_ISE_NAME_SHAPE(name, operands) AES_ISE_SHAPE_##name = (operands),
enum { AES_ISE_SHAPES(AES_ISE_NAME_SHAPE) AES_ISE_END_OF_SHAPES };
#undef AES_ISE_NAME_SHAPE

enum { AES_ISE_PURE, AES_ISE_STATEFUL };

/* A slot numbers an instruction whatever the order of the rows: 32 I ops, then 48 R ops. */
#define AES_ISE_SLOTS 80
#define AES_ISE_SLOT(shape, op) (((shape)&AES_ISE_FORM_R ? 32u : 0u) + (op))

/* The project will never take I ops from 24, or R ops from 28. */
#define AES_ISE_IS_USERS_SLOT(slot) ((slot) >= ((slot) < 32 ? 24 : 32 + 28))

/* An operand that the instruction lacks must be 0.  R ops from 32 have a format of their own. */
#define AES_ISE_SPARC_WORD(slot, rd, rs1, rs2, imm)                                                \
    (0x81600000u | (0u + (rd)) << 25 | (0u + (rs1)) << 14 | ((slot)&31u) << 5 |                    \
     ((slot)&64   ? 0x3000u | (0u + (imm)) << 9 | (rs2)                                            \
      : (slot)&32 ? (0u + (imm)) << 10 | (rs2)                                                     \
                  : 0x2000u | (imm)))
#define AES_ISE_MIPS_WORD(slot, rd, rs1, rs2, imm)                                                 \
    (0x70000000u | (0u + (rs1)) << 21 |                                                            \
     ((slot)&96 ? (0u + (rs2)) << 16 | (0u + (rd)) << 11 | ((slot)&31u) << 6 |                     \
                      ((slot)&64 ? ((imm)&4u) << 8 | 0x1c | ((imm)&3u) : 0x10u | (imm))            \
                : (0u + (rd)) << 16 | ((slot)&31u) << 11 | (0u + (imm)) << 6 | 0x18))

#endif
