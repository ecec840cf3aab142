/* See units.h.  SPDX-License-Identifier: MIT

   The table does not say which bytes of rd an instruction keeps, or what it does with the state.
   Trying its function shows that, and so a user's instruction needs no code here. */
#include "units.h"

#include <glib.h>

#include "aes_ise/execute.h"

enum { OPERANDS = 5, RD = 4, TRIALS = 48 };

/* An instruction's inputs, or with the result in place of rd, its outputs. */
union bytes {
    struct {
        uint32_t operands[OPERANDS];
        union {
            aes_ise_state state;
            uint8_t state_bytes[AES_ISE_MOST_STATE_BYTES];
        };
    };
    uint8_t at[sizeof(uint32_t[OPERANDS + 1]) + AES_ISE_MOST_STATE_BYTES];
};

/* For each byte of the inputs, the bytes of the outputs that it can change. */
static union bytes *reach[AES_ISE_SLOTS][32];
static union bytes secret;
static uint32_t writer;

static union bytes outputs_of(aes_ise_decoded fields, union bytes x)
{
    union bytes outputs = {.at = {0}};

    memcpy(outputs.state_bytes, x.state_bytes, aes_ise_state_bytes());
    outputs.operands[RD] =
        aes_ise_execute(fields.insn->slot, (aes_ise_operands){.rs1 = x.operands[0],
                                                              .rs2 = x.operands[1],
                                                              .rs1_next = x.operands[2],
                                                              .rs2_next = x.operands[3],
                                                              .rd = x.operands[RD],
                                                              .imm = fields.imm,
                                                              .state = &outputs.state});
    return outputs;
}

static size_t bytes_of(aes_ise_decoded fields)
{
    return fields.insn->stateful ? offsetof(union bytes, state) + aes_ise_state_bytes()
                                 : sizeof secret.operands;
}

/* The first two trials are all zeros and all ones, where carries run furthest. */
static union bytes *probe(aes_ise_decoded fields)
{
    size_t size = bytes_of(fields);
    union bytes *changes = g_new0(union bytes, size), inputs = {.at = {0}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int trial = 0; trial < TRIALS; trial++) {
        for (size_t i = 0; i < size; i++)
            inputs.at[i] = trial < 2 ? -trial : g_rand_int_range(random, 0, 256);
        union bytes usual = outputs_of(fields, inputs);

        for (size_t i = 0; i < size; i++) {
            union bytes other = inputs;

            other.at[i] ^= g_rand_int_range(random, 1, 256);
            other = outputs_of(fields, other);
            for (size_t j = 0; j < size; j++)
                changes[i].at[j] |= other.at[j] != usual.at[j] ? UINT8_MAX : 0;
        }
    }
    return changes;
}

static bool is_state_secret_from(size_t first_byte)
{
    for (size_t i = first_byte; i < aes_ise_state_bytes(); i++)
        if (secret.state_bytes[i])
            return true;
    return false;
}

/* Trials could miss a rare effect.  They are trusted only with the old rd and the state, and only
   in the tools' own rows. */
static bool is_result_secret(const aes_ise_insn *insn, const uint32_t *inputs)
{
    if (inputs[0] | inputs[1] | inputs[2] | inputs[3])
        return true;
    return insn->row >= AES_ISE_ROWS &&
           (inputs[RD] || (insn->stateful && is_state_secret_from(sizeof(aes_ise_state))));
}

uint32_t follow_unit(const struct operation *op, const uint32_t *inputs, uint32_t address)
{
    aes_ise_decoded fields = op->extension;
    bool is_all_secret = is_result_secret(fields.insn, inputs);

    if (!fields.insn->stateful && (is_all_secret || !inputs[RD]))
        return is_all_secret ? UINT32_MAX : 0;
    union bytes **changes = &reach[fields.insn->slot][fields.imm], after = {.at = {0}};
    size_t size = bytes_of(fields);

    if (!*changes)
        *changes = probe(fields);
    memcpy(secret.operands, inputs, sizeof secret.operands);
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; secret.at[i] && j < size; j++)
            after.at[j] |= (*changes)[i].at[j];
    if (fields.insn->stateful &&
        memcmp(secret.state_bytes, after.state_bytes, aes_ise_state_bytes())) {
        memcpy(secret.state_bytes, after.state_bytes, aes_ise_state_bytes());
        writer = address;
    }
    return is_all_secret ? UINT32_MAX : after.operands[RD];
}

struct shadow unit_state_shadow(void)
{
    return (struct shadow){is_state_secret_from(0), writer};
}
