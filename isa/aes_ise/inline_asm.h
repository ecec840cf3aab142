/* <aes_ise.h> under AES_ISE_ASM: instruction words through inline assembly, for a stock GCC and
   assembler.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_INLINE_ASM_H
#define AES_ISE_INLINE_ASM_H

/* The conditions of clashes.h count on an undefined macro being 0, which -Wundef would report. */
#pragma GCC system_header

#include "clashes.h"
#include "shapes.h"

#define AES_ISE_OR(name, condition) || (condition)
#if 0 AES_ISE_CLASHES(AES_ISE_OR)
#error "AES_ISE_ASM needs a 32-bit CPU that leaves the extension's opcodes free"
#elif defined __sparc__
#define AES_ISE_WORD AES_ISE_SPARC_WORD
#define AES_ISE_REGISTER_NAMES                                                                     \
    "%%g0,%%g1,%%g2,%%g3,%%g4,%%g5,%%g6,%%g7,%%o0,%%o1,%%o2,%%o3,%%o4,%%o5,%%sp,%%o7,"             \
    "%%l0,%%l1,%%l2,%%l3,%%l4,%%l5,%%l6,%%l7,%%i0,%%i1,%%i2,%%i3,%%i4,%%i5,%%fp,%%i7"
#elif defined __mips__ && !defined __mips16 && !defined __mips_micromips
#define AES_ISE_WORD AES_ISE_MIPS_WORD
#define AES_ISE_REGISTER_NAMES                                                                     \
    "$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,"       \
    "$24,$25,$26,$27,$28,$sp,$fp,$31"
#else
#error "AES_ISE_ASM needs SPARC V8, or MIPS32 without MIPS16 or microMIPS"
#endif

/* The assembler finds the number of each register by its name, and adds it to the word times the
   lowest bit of its field.  Each statement stands alone, since LTO may move it to any file. */
#define AES_ISE_FIELD(name)                                                                        \
    ".ifc \\name,%[" #name "]\n.Laes_ise_word = .Laes_ise_word + .Laes_ise_n * %[" #name "_bit]\n" \
    ".endif\n"
#define AES_ISE_TEXT(fields)                                                                       \
    ".Laes_ise_word = %[word]\n.Laes_ise_n = 0\n.irp name," AES_ISE_REGISTER_NAMES "\n" fields     \
    ".Laes_ise_n = .Laes_ise_n + 1\n.endr\n.word .Laes_ise_word"
#define AES_ISE_INPUTS(slot, rd, imm)                                                              \
    [word] "n"(AES_ISE_WORD(slot, rd, 0, 0, imm)),                                                 \
        [rd_bit] "n"(AES_ISE_WORD(slot, 1, 0, 0, 0) - AES_ISE_WORD(slot, 0, 0, 0, 0)),             \
        [rs1_bit] "n"(AES_ISE_WORD(slot, 0, 1, 0, 0) - AES_ISE_WORD(slot, 0, 0, 0, 0)),            \
        [rs2_bit] "n"(AES_ISE_WORD(slot, 0, 0, 1, 0) - AES_ISE_WORD(slot, 0, 0, 0, 0)),            \
        [rs1] "r"(rs1)

/* The inliner would otherwise take each line of the text for an instruction. */
#if __GNUC__ >= 9
#define AES_ISE_ASM_PURE __asm__ __inline__
#else
#define AES_ISE_ASM_PURE __asm__
#endif
#define AES_ISE_ASM_STATEFUL AES_ISE_ASM_PURE __volatile__
#define AES_ISE_RD_RS1 AES_ISE_TEXT(AES_ISE_FIELD(rd) AES_ISE_FIELD(rs1))
#define AES_ISE_RD_RS1_RS2 AES_ISE_TEXT(AES_ISE_FIELD(rd) AES_ISE_FIELD(rs1) AES_ISE_FIELD(rs2))
#define AES_ISE_RS1_RS2 AES_ISE_TEXT(AES_ISE_FIELD(rs1) AES_ISE_FIELD(rs2))

/* clang-format off */
#define AES_ISE_EMIT_I(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RD_RS1 : [rd] "=r"(rd) : AES_ISE_INPUTS(slot, 0, imm))
#define AES_ISE_EMIT_MERGE(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RD_RS1 : [rd] "+r"(rd) : AES_ISE_INPUTS(slot, 0, imm))
#define AES_ISE_EMIT_R(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RD_RS1_RS2 : [rd] "=r"(rd) \
                        : AES_ISE_INPUTS(slot, 0, imm), [rs2] "r"(rs2))
#define AES_ISE_EMIT_R_MERGE(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RD_RS1_RS2 : [rd] "+r"(rd) \
                        : AES_ISE_INPUTS(slot, 0, imm), [rs2] "r"(rs2))
#define AES_ISE_EMIT_PAIRS(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RD_RS1_RS2 : [rd] "+r"(rd) \
                        : AES_ISE_INPUTS(slot, (imm) & 1, imm), [rs2] "r"(rs2))
#define AES_ISE_EMIT_LOAD(state, slot, imm) \
    AES_ISE_ASM_##state(AES_ISE_RS1_RS2 : : AES_ISE_INPUTS(slot, 0, imm), [rs2] "r"(rs2))
/* clang-format on */

#ifdef __OPTIMIZE__
void aes_ise_illegal_immediate(void)
    __attribute__((error("the immediate must be a constant that the instruction takes")));

#define AES_ISE_WITH_IMM(kind, state, slot, imm_mask)                                              \
    if (!__builtin_constant_p(imm) || (imm & ~(imm_mask)))                                         \
        aes_ise_illegal_immediate();                                                               \
    AES_ISE_EMIT_##kind(state, slot, __builtin_constant_p(imm) ? imm : 0)
#else
/* Without optimisation an argument is never a constant, so each legal value gets a case. */
#define AES_ISE_CASE(kind, state, slot, imm_mask, n)                                               \
    if (!((n) & ~(imm_mask)) && imm == (n))                                                        \
        AES_ISE_EMIT_##kind(state, slot, n);                                                       \
    else
#define AES_ISE_4_CASES(n, ...)                                                                    \
    AES_ISE_CASE(__VA_ARGS__, n)                                                                   \
    AES_ISE_CASE(__VA_ARGS__, n + 1)                                                               \
    AES_ISE_CASE(__VA_ARGS__, n + 2) AES_ISE_CASE(__VA_ARGS__, n + 3)
#define AES_ISE_16_CASES(n, ...)                                                                   \
    AES_ISE_4_CASES(n, __VA_ARGS__)                                                                \
    AES_ISE_4_CASES(n + 4, __VA_ARGS__)                                                            \
    AES_ISE_4_CASES(n + 8, __VA_ARGS__) AES_ISE_4_CASES(n + 12, __VA_ARGS__)
#define AES_ISE_WITH_IMM(...)                                                                      \
    AES_ISE_16_CASES(0, __VA_ARGS__) AES_ISE_16_CASES(16, __VA_ARGS__) __builtin_trap()
#endif

#define AES_ISE_DEFINE_I(name, slot, imm_mask, state)                                              \
    AES_ISE_INLINE unsigned name(unsigned rs1)                                                     \
    {                                                                                              \
        unsigned rd;                                                                               \
        AES_ISE_EMIT_I(state, slot, 0);                                                            \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_I_IMM(name, slot, imm_mask, state)                                          \
    AES_ISE_INLINE unsigned name(unsigned rs1, unsigned imm)                                       \
    {                                                                                              \
        unsigned rd;                                                                               \
        AES_ISE_WITH_IMM(I, state, slot, imm_mask);                                                \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_I_MERGE(name, slot, imm_mask, state)                                        \
    AES_ISE_INLINE unsigned name(unsigned rd, unsigned rs1, unsigned imm)                          \
    {                                                                                              \
        AES_ISE_WITH_IMM(MERGE, state, slot, imm_mask);                                            \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R(name, slot, imm_mask, state)                                              \
    AES_ISE_INLINE unsigned name(unsigned rs1, unsigned rs2)                                       \
    {                                                                                              \
        unsigned rd;                                                                               \
        AES_ISE_EMIT_R(state, slot, 0);                                                            \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R_IMM(name, slot, imm_mask, state)                                          \
    AES_ISE_INLINE unsigned name(unsigned rs1, unsigned rs2, unsigned imm)                         \
    {                                                                                              \
        unsigned rd;                                                                               \
        AES_ISE_WITH_IMM(R, state, slot, imm_mask);                                                \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R_MERGE(name, slot, imm_mask, state)                                        \
    AES_ISE_INLINE unsigned name(unsigned rd, unsigned rs1, unsigned rs2)                          \
    {                                                                                              \
        AES_ISE_EMIT_R_MERGE(state, slot, 0);                                                      \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R_MERGE_IMM(name, slot, imm_mask, state)                                    \
    AES_ISE_INLINE unsigned name(unsigned rd, unsigned rs1, unsigned rs2, unsigned imm)            \
    {                                                                                              \
        AES_ISE_WITH_IMM(R_MERGE, state, slot, imm_mask);                                          \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R_PAIRS(name, slot, imm_mask, state)                                        \
    AES_ISE_INLINE aes_ise_pair name(aes_ise_pair rd, aes_ise_pair rs1, aes_ise_pair rs2,          \
                                     unsigned imm)                                                 \
    {                                                                                              \
        AES_ISE_WITH_IMM(PAIRS, state, slot, imm_mask);                                            \
        return rd;                                                                                 \
    }
#define AES_ISE_DEFINE_R_LOAD(name, slot, imm_mask, state)                                         \
    AES_ISE_INLINE void name(unsigned rs1, unsigned rs2)                                           \
    {                                                                                              \
        AES_ISE_EMIT_LOAD(state, slot, 0);                                                         \
    }
#define AES_ISE_DEFINE_R_LOAD_IMM(name, slot, imm_mask, state)                                     \
    AES_ISE_INLINE void name(unsigned rs1, unsigned rs2, unsigned imm)                             \
    {                                                                                              \
        AES_ISE_WITH_IMM(LOAD, state, slot, imm_mask);                                             \
    }

#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state)                              \
    AES_ISE_DEFINE_##shape(aes_ise_##name, AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op), imm_mask, state)
#include "instructions.def"
#undef AES_ISE_INSN

#endif
