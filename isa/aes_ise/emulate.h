/* <aes_ise.h> under AES_ISE_EMULATE: the instructions computed in C.  Not constant-time.
   SPDX-License-Identifier: MIT */
#ifndef AES_ISE_EMULATE_H
#define AES_ISE_EMULATE_H

#include "semantics.h"

/* The emulated CPU's state: one for the program where the compiler can merge definitions. */
#if defined __GNUC__
__attribute__((weak)) aes_ise_state aes_ise_emulated_state;
#elif defined _MSC_VER
__declspec(selectany) aes_ise_state aes_ise_emulated_state = {{0}};
#else
static aes_ise_state aes_ise_emulated_state;
#endif

/* The next word of a pair is 0 unless the shape has pairs. */
static inline aes_ise_operands aes_ise_gather(uint32_t rd, uint32_t rs1, uint32_t rs2, uint32_t imm)
{
    aes_ise_operands x = {rd, rs1, rs2, imm, 0, 0, &aes_ise_emulated_state};
    return x;
}

#define AES_ISE_EMULATE_I(name, imm_mask)                                                          \
    static inline unsigned aes_ise_##name(unsigned rs1)                                            \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(0, rs1, 0, 0));                                    \
    }
#define AES_ISE_EMULATE_I_IMM(name, imm_mask)                                                      \
    static inline unsigned aes_ise_##name(unsigned rs1, unsigned imm)                              \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(0, rs1, 0, imm & (imm_mask)));                     \
    }
#define AES_ISE_EMULATE_I_MERGE(name, imm_mask)                                                    \
    static inline unsigned aes_ise_##name(unsigned rd, unsigned rs1, unsigned imm)                 \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(rd, rs1, 0, imm & (imm_mask)));                    \
    }
#define AES_ISE_EMULATE_R(name, imm_mask)                                                          \
    static inline unsigned aes_ise_##name(unsigned rs1, unsigned rs2)                              \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(0, rs1, rs2, 0));                                  \
    }
#define AES_ISE_EMULATE_R_IMM(name, imm_mask)                                                      \
    static inline unsigned aes_ise_##name(unsigned rs1, unsigned rs2, unsigned imm)                \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(0, rs1, rs2, imm & (imm_mask)));                   \
    }
#define AES_ISE_EMULATE_R_MERGE(name, imm_mask)                                                    \
    static inline unsigned aes_ise_##name(unsigned rd, unsigned rs1, unsigned rs2)                 \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(rd, rs1, rs2, 0));                                 \
    }
#define AES_ISE_EMULATE_R_MERGE_IMM(name, imm_mask)                                                \
    static inline unsigned aes_ise_##name(unsigned rd, unsigned rs1, unsigned rs2, unsigned imm)   \
    {                                                                                              \
        return aes_ise_do_##name(aes_ise_gather(rd, rs1, rs2, imm & (imm_mask)));                  \
    }
#define AES_ISE_EMULATE_R_LOAD(name, imm_mask)                                                     \
    static inline void aes_ise_##name(unsigned rs1, unsigned rs2)                                  \
    {                                                                                              \
        aes_ise_do_##name(aes_ise_gather(0, rs1, rs2, 0));                                         \
    }
#define AES_ISE_EMULATE_R_LOAD_IMM(name, imm_mask)                                                 \
    static inline void aes_ise_##name(unsigned rs1, unsigned rs2, unsigned imm)                    \
    {                                                                                              \
        aes_ise_do_##name(aes_ise_gather(0, rs1, rs2, imm &(imm_mask)));                           \
    }
#define AES_ISE_EMULATE_R_PAIRS(name, imm_mask)                                                    \
    static inline aes_ise_pair aes_ise_##name(aes_ise_pair rd, aes_ise_pair rs1, aes_ise_pair rs2, \
                                              unsigned imm)                                        \
    {                                                                                              \
        aes_ise_operands x =                                                                       \
            aes_ise_gather(aes_ise_pair_word(rd, imm & 1), aes_ise_pair_word(rs1, 0),              \
                           aes_ise_pair_word(rs2, 0), imm & (imm_mask));                           \
        x.rs1_next = aes_ise_pair_word(rs1, 1);                                                    \
        x.rs2_next = aes_ise_pair_word(rs2, 1);                                                    \
        return aes_ise_pair_with_word(rd, imm & 1, aes_ise_do_##name(x));                          \
    }

#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state)                              \
    AES_ISE_EMULATE_##shape(name, imm_mask)
#include "instructions.def"
#undef AES_ISE_INSN

#endif
