/* See operation.h.  SPDX-License-Identifier: MIT */
#include "operation.h"

#include <glib.h>

#include "../registers.h"
#include "../settings.h"

const struct operation *operation_of(struct instruction *insn)
{
    if (!insn->operation) {
        insn->operation = g_new0(struct operation, 1);
        (settings.is_sparc ? describe_sparc : describe_mips)(insn->operation, insn->word);
    }
    return insn->operation;
}

uint32_t value_at(unsigned place)
{
    if (place == LOW)
        return read_register(settings.is_sparc ? SPARC_Y : MIPS_LO);
    if (place == HIGH)
        return read_register(MIPS_HI);
    return place > 0 && place < FLOAT ? read_register(place) : 0;
}

uint32_t input_value(const struct operation *op, unsigned index)
{
    return op->inputs[index] == IMMEDIATE ? op->immediate : value_at(op->inputs[index]);
}

void takes(struct operation *op, unsigned place)
{
    op->inputs[op->input_count++] = place;
}

void gives(struct operation *op, unsigned place)
{
    op->outputs[op->output_count++] = place;
}

unsigned constant(struct operation *op, uint32_t value)
{
    op->immediate = value;
    return IMMEDIATE;
}

void uses(struct operation *op, enum action action, unsigned first, unsigned second)
{
    op->action = action;
    takes(op, first);
    takes(op, second);
}

void computes(struct operation *op, enum action action, unsigned output, unsigned first,
              unsigned second)
{
    uses(op, action, first, second);
    gives(op, output);
}

void describe_extension(struct operation *op, aes_ise_decoded fields)
{
    if (!fields.insn)
        return;
    bool has_pairs = fields.insn->shape & AES_ISE_READS_PAIRS;

    op->extension = fields;
    computes(op, DO_UNIT, fields.rd, fields.rs1, fields.rs2);
    takes(op, has_pairs ? fields.rs1 + 1 : 0);
    takes(op, has_pairs ? fields.rs2 + 1 : 0);
    takes(op, fields.insn->shape & AES_ISE_READS_RD ? fields.rd : 0);
}
