/*
 * The aes-ise extension: translation and helpers
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "target/aes-ise/target.h"
#include "target/aes-ise/translate.h"
#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/decode.h"
#include "aes_ise/execute.h"
#include "aes_ise/units.h"

#define HELPER_H "target/aes-ise/helper.h.inc"
#include "exec/helper-proto.h.inc"
#include "exec/helper-gen.h.inc"
#include "exec/helper-info.c.inc"
#undef HELPER_H

QEMU_BUILD_BUG_MSG(AES_ISE_MOST_STATE_BYTES > sizeof(AesIseState),
                   "aes_ise_state may outgrow AES_ISE_STATE_WORDS");

#define SLOT_SHIFT 5

#define DEFINE_HELPER(name, slot, immediate) \
    uint32_t helper_##name(CPUArchState *env, uint32_t rd, uint32_t rs1, \
                           uint32_t rs2, uint32_t imm, uint32_t rs1_next, \
                           uint32_t rs2_next) \
    { \
        return aes_ise_execute(slot, (aes_ise_operands) { \
            .rd = rd, .rs1 = rs1, .rs2 = rs2, .imm = immediate, \
            .rs1_next = rs1_next, .rs2_next = rs2_next, \
            .state = (aes_ise_state *)&env->aes_ise_state, \
        }); \
    }

#define AES_ISE_INSN(name, unit, op, shape, ...) \
    QEMU_FLATTEN \
    DEFINE_HELPER(aes_ise_##name, AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op), imm)
#include "aes_ise/instructions.def"
#undef AES_ISE_INSN

DEFINE_HELPER(loaded_aes_ise_pure, imm >> SLOT_SHIFT,
              extract32(imm, 0, SLOT_SHIFT))
DEFINE_HELPER(loaded_aes_ise_stateful, imm >> SLOT_SHIFT,
              extract32(imm, 0, SLOT_SHIFT))

typedef void GenHelper(TCGv_i32, TCGv_env, TCGv_i32, TCGv_i32, TCGv_i32,
                       TCGv_i32, TCGv_i32, TCGv_i32);

static GenHelper * const gen_helpers[AES_ISE_ROWS] = {
#define AES_ISE_INSN(name, ...) gen_helper_aes_ise_##name,
#include "aes_ise/instructions.def"
#undef AES_ISE_INSN
};

static TCGv_i32 gen_read(const TCGv *regs, unsigned reg)
{
    TCGv_i32 value;

    if (reg == 0) {
        return tcg_constant_i32(0);
    }
    value = tcg_temp_new_i32();
    tcg_gen_trunc_tl_i32(value, regs[reg]);
    return value;
}

bool aes_ise_translate(const AesIseConfig *config, const TCGv *regs,
                       uint32_t word)
{
    aes_ise_decoded d = aes_ise_decode(word);
    GenHelper *gen_helper;
    TCGv_i32 result;
    bool merges, pairs;

    if (!d.insn || !aes_ise_is_on(config->units, d.insn)) {
        return false;
    }

    if (d.insn->row < AES_ISE_ROWS) {
        gen_helper = gen_helpers[d.insn->row];
    } else {
        gen_helper = d.insn->stateful ? gen_helper_loaded_aes_ise_stateful
                                      : gen_helper_loaded_aes_ise_pure;
        d.imm |= d.insn->slot << SLOT_SHIFT;
    }

    /* An operand that the instruction lacks is register 0. */
    merges = d.insn->shape & AES_ISE_READS_RD;
    pairs = d.insn->shape & AES_ISE_READS_PAIRS;
    result = tcg_temp_new_i32();
    gen_helper(result, tcg_env, gen_read(regs, merges ? d.rd : 0),
               gen_read(regs, d.rs1), gen_read(regs, d.rs2),
               tcg_constant_i32(d.imm),
               gen_read(regs, pairs ? d.rs1 + 1 : 0),
               gen_read(regs, pairs ? d.rs2 + 1 : 0));
    if (d.rd != 0) {
        /* MIPS64 keeps 32-bit values sign-extended. */
        tcg_gen_ext_i32_tl(regs[d.rd], result);
    }
    return true;
}
