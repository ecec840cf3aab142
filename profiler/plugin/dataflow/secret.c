/* See secret.h.  SPDX-License-Identifier: MIT */
#include "secret.h"

#include <qemu-plugin.h>

#include "../calls.h"
#include "../settings.h"
#include "../trace.h"
#include "bits.h"
#include "findings.h"
#include "residue.h"
#include "units.h"

enum { EVERY_RELATION = 0xfe, STATUS_FLAGS = 0x00f00000, LONGEST_MARK = 1 << 28 };

/* The instruction that is running, with the secret bits of what it reads and writes. */
static struct step {
    const struct instruction *insn;
    const struct operation *op;
    uint32_t inputs[MOST_INPUTS], outputs[MOST_OUTPUTS], flags;
    uint32_t address, stored[2];
    unsigned store_count;
} step;

static uint32_t all_if(uint32_t secret)
{
    return secret ? UINT32_MAX : 0;
}

static struct word input(unsigned index)
{
    return (struct word){input_value(step.op, index), step.inputs[index]};
}

static void leaks_if(uint32_t secret, const char *kind)
{
    if (secret)
        note_leak(step.insn, kind);
}

static uint32_t open_relations_of_inputs(void)
{
    return step.op->inputs[0] == step.op->inputs[1] ? 0 : open_relations(input(0), input(1));
}

static void compute(void)
{
    const struct operation *op = step.op;
    bool has_carry = op->input_count > 2;

    if (has_carry && !(step.inputs[0] | step.inputs[1] | (step.inputs[2] & 1 << LESS_UNSIGNED)))
        return;
    struct word result = compute_bits(op, input(0), input(1), has_carry);

    step.outputs[0] = result.secret;
    if (!op->sets_flags)
        return;
    if (op->action == DO_SUBTRACT && !has_carry)
        step.flags = open_relations_of_inputs();
    else
        step.flags = open_relations(result, (struct word){0});
    if (op->action == DO_ADD || has_carry)
        step.flags |= EVERY_RELATION & ~(1 << EQUAL | 1 << NEGATIVE);
}

static void mix(void)
{
    for (unsigned i = 0; i < MOST_OUTPUTS; i++)
        step.outputs[i] = UINT32_MAX;
    step.flags = EVERY_RELATION;
}

/* A public condition picks one of the two, but only an integer's can be read. */
static void select_by_first_input(void)
{
    const struct operation *op = step.op;

    for (unsigned i = 0; i < op->output_count; i++)
        step.outputs[i] =
            all_if(step.inputs[0]) | step.inputs[1 + i] | register_shadow(op->outputs[i])->secret;
    if (!step.inputs[0] && op->inputs[0] < FLOAT) {
        bool moves = (input_value(op, 0) != 0) == (step.insn->word & 1);

        for (unsigned i = 0; i < op->output_count; i++)
            step.outputs[i] = moves ? step.inputs[1 + i] : register_shadow(op->outputs[i])->secret;
    }
}

/* For an instruction that has a secret among its inputs. */
static void follow_registers(void)
{
    const struct operation *op = step.op;
    uint32_t operands = step.inputs[0] | step.inputs[1];

    switch (op->action) {
    case DO_DIVIDE:
        leaks_if(true, "divide");
        mix();
        break;
    case DO_MULTIPLY:
        leaks_if(settings.multiply_varies ? operands : 0, "multiply");
        mix();
        break;
    case DO_MIX:
        mix();
        break;
    case DO_COPY:
        memcpy(step.outputs, step.inputs, sizeof step.outputs);
        break;
    case DO_READ_STATUS:
        step.outputs[0] = STATUS_FLAGS;
        break;
    case DO_WRITE_STATUS:
        step.outputs[0] = operands & STATUS_FLAGS ? EVERY_RELATION : 0;
        break;
    case DO_JUMP:
        leaks_if(true, "branch");
        break;
    case DO_BRANCH_ON_FLAGS:
        leaks_if(step.inputs[0] >> op->relation & 1, "branch");
        break;
    case DO_BRANCH_ON_RELATION:
        leaks_if(open_relations_of_inputs() >> op->relation & 1, "branch");
        break;
    default:
        compute();
    }
}

/* lwl, lwr, swl and swr move the part of an aligned word that lies to one side of the address. */
static void follow_partial_word(void)
{
    enum action action = step.op->action;
    unsigned from_top = 8 * (settings.is_big_endian ? step.address % 4 : 3 - step.address % 4);
    unsigned from_bottom = 24 - from_top;
    uint32_t data = step.inputs[2], word = load_shadow(step.address &= ~3u, 4).secret;

    if (action == DO_LOAD_LEFT)
        step.outputs[0] = word << from_top | (data & ~(UINT32_MAX << from_top));
    else if (action == DO_LOAD_RIGHT)
        step.outputs[0] = word >> from_bottom | (data & ~(UINT32_MAX >> from_bottom));
    else if (action == DO_STORE_LEFT)
        step.stored[step.store_count++] = data >> from_top | (word & ~(UINT32_MAX >> from_top));
    else
        step.stored[step.store_count++] =
            data << from_bottom | (word & ~(UINT32_MAX << from_bottom));
}

static void follow_memory(void)
{
    const struct operation *op = step.op;
    uint32_t index = step.inputs[0] | step.inputs[1];

    leaks_if(index, "address");
    step.address = input_value(op, 0) + input_value(op, 1);
    switch (op->action) {
    case DO_TOUCH:
        return;
    case DO_LOAD:
    case DO_LOAD_SIGNED:
    case DO_EXCHANGE:
        for (unsigned i = 0; i < op->output_count; i++)
            step.outputs[i] = load_shadow(step.address + 4 * i, op->bytes).secret;
        if (op->action == DO_EXCHANGE)
            step.stored[step.store_count++] =
                op->input_count > 3 ? all_if(step.outputs[0] | step.inputs[2] | step.inputs[3])
                                    : step.inputs[2];
        break;
    case DO_STORE:
        for (unsigned i = 2; i < op->input_count; i++)
            step.stored[step.store_count++] = step.inputs[i];
        return;
    default:
        follow_partial_word();
    }
    /* What is looked up by a secret is one too. */
    for (unsigned i = 0; index && i < op->output_count; i++)
        step.outputs[i] = UINT32_MAX >> (32 - 8 * op->bytes);
    if (op->action == DO_LOAD_SIGNED)
        step.outputs[0] = signed_field(step.outputs[0], 8 * op->bytes);
}

/* Runs may part ways once they have made different values public, so the trace gets those. */
static void publish(uint32_t value)
{
    trace_add(step.insn, TRACE_PUBLISHED, value);
}

static void follow_mark(void)
{
    uint32_t first = input_value(step.op, 0), bytes = input_value(step.op, 1);

    if (step.op->action == DO_MARK_REGISTER_PUBLIC) {
        if (step.inputs[0])
            publish(first);
        register_shadow(step.op->inputs[0])->secret = 0;
    } else if (bytes > LONGEST_MARK) {
        note_obstacle(step.insn, "long_mark");
    } else if (step.op->action == DO_MARK_SECRET) {
        make_secret(first, bytes, step.insn->address);
    } else if (make_public(first, bytes)) {
        g_autoptr(GByteArray) data = g_byte_array_new();

        qemu_plugin_read_memory_vaddr(first, data, bytes);
        g_autoptr(GBytes) published = g_bytes_new_static(data->data, data->len);
        publish(g_bytes_hash(published));
    }
}

void secret_begin(struct instruction *insn)
{
    const struct operation *op = operation_of(insn);
    uint32_t secret = 0;

    step = (struct step){.insn = insn, .op = op};
    for (unsigned i = 0; i < op->input_count; i++)
        secret |= step.inputs[i] = register_shadow(op->inputs[i])->secret;
    if (secret)
        note_use_of_secret();

    if (op->action >= DO_TOUCH) {
        if (secret_has_arrived)
            follow_memory();
    } else if (op->action >= DO_MARK_SECRET) {
        follow_mark();
    } else if (op->action == DO_UNIT) {
        step.outputs[0] = follow_unit(op, step.inputs, insn->address);
    } else if (op->action == DO_SELECT) {
        select_by_first_input();
    } else if (op->action == DO_UNKNOWN) {
        /* With no inputs listed, it may read any register or address. */
        if (op->input_count ? secret : secret_has_arrived)
            note_obstacle(insn, "instruction");
    } else if (secret) {
        follow_registers();
    }
}

void secret_finish(void)
{
    const struct operation *op = step.op;
    uint32_t writer = step.insn->address;

    for (unsigned i = 0; i < op->output_count; i++)
        if (op->outputs[i])
            *register_shadow(op->outputs[i]) = (struct shadow){step.outputs[i], writer};
    if (op->sets_flags)
        *register_shadow(FLAGS) = (struct shadow){step.flags, writer};
    for (unsigned i = 0; i < step.store_count; i++)
        store_shadow(step.address + 4 * i, op->bytes, (struct shadow){step.stored[i], writer});
}

void secret_after_return(struct function *function)
{
    enum { SPARC_RESULT = 8, MIPS_RESULT = 2 };

    if (function->checks & RETURNS_SECRET_BYTE) {
        *register_shadow(settings.is_sparc ? SPARC_RESULT : MIPS_RESULT) =
            (struct shadow){UINT8_MAX, function->start};
        secret_has_arrived = true;
    }
    if (function->checks & LEAVES_NO_RESIDUE) {
        function->has_returned = true;
        look_for_residue(function);
    }
}
