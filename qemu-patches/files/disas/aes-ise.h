/*
 * Disassembly of the aes-ise extension
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef DISAS_AES_ISE_H
#define DISAS_AES_ISE_H

#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/decode.h"

/*
 * A CPU's disas_set_info points info->target_info at its AesIseConfig if the
 * opcodes are free there.  Instructions of units that are off are shown too,
 * so that the log explains the trap.
 *
 * Both functions return false, with nothing printed, if @word is reserved or
 * not the extension's.  @regs names the general registers.
 */

static inline bool print_aes_ise_sparc(disassemble_info *info, uint32_t word,
                                       const char * const *regs)
{
    aes_ise_decoded d = aes_ise_decode_sparc(word);

    if (!info->target_info || !d.insn) {
        return false;
    }
    info->fprintf_func(info->stream, "%s  %%%s", d.insn->name, regs[d.rs1]);
    if (d.insn->shape & AES_ISE_FORM_R) {
        info->fprintf_func(info->stream, ", %%%s", regs[d.rs2]);
    }
    if (d.insn->shape & AES_ISE_HAS_IMM) {
        info->fprintf_func(info->stream, ", %u", d.imm);
    }
    if (d.insn->shape & AES_ISE_WRITES_RD) {
        info->fprintf_func(info->stream, ", %%%s", regs[d.rd]);
    }
    return true;
}

static inline bool print_aes_ise_mips(disassemble_info *info, uint32_t word,
                                      const char * const *regs)
{
    aes_ise_decoded d = aes_ise_decode_mips(word);

    if (!info->target_info || !d.insn) {
        return false;
    }
    info->fprintf_func(info->stream, "%s\t", d.insn->name);
    if (d.insn->shape & AES_ISE_WRITES_RD) {
        info->fprintf_func(info->stream, "%s,", regs[d.rd]);
    }
    info->fprintf_func(info->stream, "%s", regs[d.rs1]);
    if (d.insn->shape & AES_ISE_FORM_R) {
        info->fprintf_func(info->stream, ",%s", regs[d.rs2]);
    }
    if (d.insn->shape & AES_ISE_HAS_IMM) {
        info->fprintf_func(info->stream, ",%u", d.imm);
    }
    return true;
}

#endif
