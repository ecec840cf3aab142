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
    unsigned latency; /* cycles until another instruction can read the result */
    unsigned stateful;
    unsigned issue; /* cycles until another instruction can start */
    unsigned row;
} aes_ise_insn;

struct aes_ise_operands;

/* What a toolchain with extensions has in place of the rows that its tools were compiled with.
   Those rows come first in it. */
typedef struct aes_ise_table {
    const aes_ise_insn *insns;
    unsigned rows;
    size_t state_bytes;
    const aes_ise_insn *(*insn_in_slot)(unsigned slot);
    uint32_t (*execute)(unsigned slot, const struct aes_ise_operands *);
} aes_ise_table;

/* A tool defines this macro.  Another program has the extensions' rows from its headers. */
#ifdef AES_ISE_LOADS_EXTENSIONS
#include "loader.h"
#else
static inline const aes_ise_table *aes_ise_extended(void)
{
    return NULL;
}
#endif

/* A set of instructions has a bit for each row. */
#define AES_ISE_MOST_ROWS 64

enum {
#define AES_ISE_INSN(name, ...) AES_ISE_ROW_##name,
#include "instructions.def"
#undef AES_ISE_INSN
    AES_ISE_ROWS
};

#define PIPELINED(stages) (-(stages))
static const aes_ise_insn aes_ise_insns[AES_ISE_ROWS] = {
#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state)                              \
    {#name,                                                                                        \
     #unit,                                                                                        \
     AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op),                                                      \
     AES_ISE_SHAPE_##shape,                                                                        \
     imm_mask,                                                                                     \
     (latency) < 0 ? -(latency) : (latency),                                                       \
     AES_ISE_##state,                                                                              \
     (latency) < 0 ? 1 : (latency),                                                                \
     AES_ISE_ROW_##name},
#include "instructions.def"
#undef AES_ISE_INSN
};
#undef PIPELINED

static inline const aes_ise_insn *aes_ise_first_insn(void)
{
    return aes_ise_extended() ? aes_ise_extended()->insns : aes_ise_insns;
}

static inline unsigned aes_ise_insn_count(void)
{
    return aes_ise_extended() ? aes_ise_extended()->rows : (unsigned)AES_ISE_ROWS;
}

#define AES_ISE_FOR_EACH(insn)                                                                     \
    for (const aes_ise_insn *insn = aes_ise_first_insn();                                          \
         insn < aes_ise_first_insn() + aes_ise_insn_count(); insn++)

/* NULL for a reserved slot. */
static inline const aes_ise_insn *aes_ise_insn_in_slot(unsigned slot)
{
    switch (slot) {
#define AES_ISE_INSN(name, unit, op, shape, ...)                                                   \
    case AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op):                                                  \
        return &aes_ise_insns[AES_ISE_ROW_##name];
#include "instructions.def"
#undef AES_ISE_INSN
    default:
        return aes_ise_extended() ? aes_ise_extended()->insn_in_slot(slot) : NULL;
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
