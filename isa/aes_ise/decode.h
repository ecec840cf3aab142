/* From an instruction word to its row and fields.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_DECODE_H
#define AES_ISE_DECODE_H

#include "table.h"

/* A field that the shape lacks is 0. */
typedef struct aes_ise_decoded {
    const aes_ise_insn *insn; /* NULL if the word is reserved or not the extension's */
    unsigned rd, rs1, rs2, imm;
} aes_ise_decoded;

/* Whether WORD lies in the opcode space that the extension takes, reserved words included. */
static inline int aes_ise_in_sparc_space(uint32_t word)
{
    return (word & 0xc1f80000) == 0x81600000;
}

static inline int aes_ise_in_mips_space(uint32_t word)
{
    return word >> 26 == 0x1c && (word & 0x30) == 0x10 && ((word & 15) <= 8 || (word & 15) >= 12);
}

/* SLOT is AES_ISE_SLOTS for a word that has none. */
static inline aes_ise_decoded aes_ise_check_fields(unsigned slot, unsigned rd, unsigned rs1,
                                                   unsigned rs2, unsigned imm)
{
    aes_ise_decoded d = {aes_ise_insn_in_slot(slot), rd, rs1, rs2, imm};

    if (d.insn && ((imm & ~d.insn->imm_mask) || (rd && !(d.insn->shape & AES_ISE_WRITES_RD)) ||
                   ((d.insn->shape & AES_ISE_READS_PAIRS) && ((rs1 | rs2) & 1))))
        d.insn = NULL;
    return d;
}

static inline aes_ise_decoded aes_ise_decode_sparc(uint32_t word)
{
    unsigned rd = word >> 25 & 31, rs1 = word >> 14 & 31, op = word >> 5 & 31;
    unsigned middle = word >> 10 & 7, low = word & 31;

    if (!aes_ise_in_sparc_space(word))
        return aes_ise_check_fields(AES_ISE_SLOTS, 0, 0, 0, 0);
    if (!(word >> 13 & 1))
        return aes_ise_check_fields(32 + op, rd, rs1, low, middle);
    if (middle & 4)
        return aes_ise_check_fields(64 + (op & 15), rd, rs1, low, word >> 9 & 7);
    return aes_ise_check_fields(middle ? AES_ISE_SLOTS : op, rd, rs1, 0, low);
}

static inline aes_ise_decoded aes_ise_decode_mips(uint32_t word)
{
    unsigned rs = word >> 21 & 31, rt = word >> 16 & 31, rd = word >> 11 & 31, sa = word >> 6 & 31;

    if (!aes_ise_in_mips_space(word))
        return aes_ise_check_fields(AES_ISE_SLOTS, 0, 0, 0, 0);
    if (!(word & 8))
        return aes_ise_check_fields(32 + sa, rd, rs, rt, word & 7);
    if (word & 4)
        return aes_ise_check_fields(64 + (sa & 15), rd, rs, rt, (sa >> 2 & 4) | (word & 3));
    return aes_ise_check_fields(rd, rt, rs, 0, sa);
}

#endif
