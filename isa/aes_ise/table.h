/* instructions.def as data, for the tools.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_TABLE_H
#define AES_ISE_TABLE_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "shapes.h"

typedef struct aes_ise_insn {
    const char *name;
    const char *unit;
    unsigned slot;
    unsigned shape;
    unsigned imm_mask;
    unsigned latency;
    unsigned stateful;
} aes_ise_insn;

/* A row that cannot be encoded stops the build at an array whose name says why. */
#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state)                              \
    typedef char aes_ise_op_of_##name##_must_be_0_to_31[(op) >> 5 ? -1 : 1];                       \
    typedef char aes_ise_immediate_of_##name##_must_fit_its_shape                                  \
        [(imm_mask) >> (!(AES_ISE_SHAPE_##shape & AES_ISE_HAS_IMM) ? 0                             \
                        : AES_ISE_SHAPE_##shape & AES_ISE_FORM_R   ? 3                             \
                                                                   : 5)                              \
             ? -1                                                                                  \
             : 1];                                                                                 \
    typedef char aes_ise_##name##_has_no_result_and_must_be_stateful                               \
        [(AES_ISE_SHAPE_##shape & AES_ISE_WRITES_RD) + AES_ISE_##state ? 1 : -1];
#include "instructions.def"
#undef AES_ISE_INSN

enum {
#define AES_ISE_INSN(name, ...) AES_ISE_ROW_##name,
#include "instructions.def"
#undef AES_ISE_INSN
    AES_ISE_ROWS
};

static const aes_ise_insn aes_ise_insns[AES_ISE_ROWS] = {
#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state)                              \
    {#name,                                                                                        \
     #unit,                                                                                        \
     AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op),                                                      \
     AES_ISE_SHAPE_##shape,                                                                        \
     imm_mask,                                                                                     \
     latency,                                                                                      \
     AES_ISE_##state},
#include "instructions.def"
#undef AES_ISE_INSN
};

/* NULL for a reserved slot.  Two rows with one form and op fail here as a duplicate case. */
static inline const aes_ise_insn *aes_ise_insn_in_slot(unsigned slot)
{
    switch (slot) {
#define AES_ISE_INSN(name, unit, op, shape, ...)                                                   \
    case AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op):                                                  \
        return &aes_ise_insns[AES_ISE_ROW_##name];
#include "instructions.def"
#undef AES_ISE_INSN
    default:
        return NULL;
    }
}

/* Bit N of the result is set if INSN takes the immediate N. */
static inline uint32_t aes_ise_legal_immediates(const aes_ise_insn *insn)
{
    uint32_t legal = 0;
    unsigned imm;

    for (imm = 0; imm < 32; imm++)
        if (!(imm & ~insn->imm_mask))
            legal |= (uint32_t)1 << imm;
    return legal;
}

typedef struct aes_ise_text {
    char text[1024];
} aes_ise_text;

/* Words LEGAL, a set as above, for an error message: "0 to 3 or 16 to 19". */
static inline aes_ise_text aes_ise_describe_immediates(uint32_t legal)
{
    aes_ise_text out = {""};
    uint64_t left = legal;
    unsigned first, last;
    int used = 0;

    for (first = 0; left; first++) {
        if (!(left >> first & 1))
            continue;
        for (last = first; left >> (last + 1) & 1;)
            last++;
        if (last - first < 2)
            last = first;
        left = left >> (last + 1) << (last + 1);
        used += snprintf(out.text + used, sizeof out.text - used, "%s%u",
                         !used  ? ""
                         : left ? ", "
                                : " or ",
                         first);
        if (last != first)
            used += snprintf(out.text + used, sizeof out.text - used, " to %u", last);
    }
    return out;
}

#endif
