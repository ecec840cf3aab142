/* See power.h.  SPDX-License-Identifier: MIT */
#include "power.h"

#include "../calls.h"
#include "../flow.h"
#include "../json.h"
#include "../trace.h"
#include "shadow.h"

enum model { WEIGHT, OVERWRITE, FIRST_OPERAND, SECOND_OPERAND, RESULT, MODELS };
enum { LONGEST_TRACE = 1 << 20 };

/* The second words carry the odd registers of a pair, or a third register. */
static uint32_t buses[MODELS][2];

static const struct instruction *running;
static uint32_t before[MOST_OUTPUTS];
static uint8_t sample[MODELS];

static GArray *path; /* the addresses of the first trace */
static uint64_t trace_count;
static unsigned position;
static bool is_in_trace, has_strayed, is_too_long;
static uint32_t latest_address, strayed_after;

static void drive(enum model bus, unsigned word, uint32_t value)
{
    sample[bus] += __builtin_popcount(buses[bus][word] ^ value);
    buses[bus][word] = value;
}

static void drive_result(uint32_t value)
{
    sample[WEIGHT] += __builtin_popcount(value);
    drive(RESULT, 0, value);
}

static bool is_integer(unsigned place)
{
    return place < FLOAT || place == LOW || place == HIGH || place == IMMEDIATE;
}

/* A nop is not trusted to clear a bus. */
static bool does_nothing(const struct operation *op)
{
    return op->action < DO_UNIT ? !op->outputs[0] && !op->sets_flags
                                : op->action >= DO_MARK_SECRET && op->action < DO_TOUCH;
}

/* The rd that a one-operand instruction merges into takes the second bus. */
static void drive_unit_operands(const struct operation *op)
{
    enum { RD = 4 };
    unsigned shape = op->extension.insn->shape;

    drive(FIRST_OPERAND, 0, input_value(op, 0));
    if (shape & (AES_ISE_FORM_R | AES_ISE_READS_RD))
        drive(SECOND_OPERAND, 0, input_value(op, shape & AES_ISE_FORM_R ? 1 : RD));
    for (unsigned i = 0; shape & AES_ISE_READS_PAIRS && i < 2; i++)
        drive(FIRST_OPERAND + i, 1, input_value(op, 2 + i));
    if ((shape | AES_ISE_HAS_IMM) == AES_ISE_SHAPE_R_MERGE_IMM)
        drive(SECOND_OPERAND, 1, input_value(op, RD));
}

static void drive_operands(const struct operation *op)
{
    for (unsigned i = 0; i < MIN(op->input_count, 2); i++)
        if (is_integer(op->inputs[i]))
            drive(FIRST_OPERAND + i, 0, input_value(op, i));
    for (unsigned i = 2; op->action >= DO_STORE && i < op->input_count; i++)
        if (is_integer(op->inputs[i]))
            drive_result(input_value(op, i) & UINT32_MAX >> (32 - 8 * op->bytes));
}

/* Where a result's register can be read before the window moves, or 0. */
static unsigned earlier_place(const struct instruction *insn, unsigned place)
{
    if (place < FIRST_OUT || !insn->is.window)
        return place;
    if (insn->is.window == WINDOW_SAVE)
        return place >= FIRST_IN ? place - FIRST_IN + FIRST_OUT : 0;
    return place < FIRST_LOCAL ? place - FIRST_OUT + FIRST_IN : 0;
}

static void stray(void)
{
    if (!has_strayed)
        strayed_after = latest_address;
    has_strayed = true;
}

static void end_trace(void)
{
    if (position != path->len)
        stray();
    trace_count++;
    position = 0;
}

void power_begin(struct instruction *insn)
{
    running = NULL;
    if (flow_is_in_handler())
        return;
    if (is_in_trace && !active_with_role[ROLE_WATCHED])
        end_trace();
    is_in_trace = active_with_role[ROLE_WATCHED];
    if (!calls_are_watched()) {
        memset(buses, 0, sizeof buses);
        return;
    }
    const struct operation *op = operation_of(insn);

    running = insn;
    path = path ? path : g_array_new(false, false, sizeof insn->address);
    memset(sample, 0, sizeof sample);
    if (op->action == DO_UNIT)
        drive_unit_operands(op);
    else if (!does_nothing(op))
        drive_operands(op);
    for (unsigned i = 0; i < op->output_count; i++)
        before[i] = value_at(earlier_place(insn, op->outputs[i]));
}

void power_finish(void)
{
    is_too_long |= position == LONGEST_TRACE;
    if (!running || is_too_long)
        return;
    const struct operation *op = running->operation;

    for (unsigned i = 0; i < op->output_count; i++) {
        if (!op->outputs[i] || !is_integer(op->outputs[i]))
            continue;
        uint32_t value = value_at(op->outputs[i]);

        drive_result(value);
        sample[OVERWRITE] += __builtin_popcount(before[i] ^ value);
    }
    if (trace_count == 0)
        g_array_append_val(path, running->address);
    if (position >= path->len || g_array_index(path, uint32_t, position) != running->address)
        stray();
    position++;
    latest_address = running->address;
    trace_write(sample, sizeof sample);
}

void put_power(void)
{
    json_number("traces", trace_count);
    json_number("is_too_long", is_too_long);
    if (has_strayed)
        json_number("strayed_after", strayed_after);
    json_put("\"path\":[");
    for (unsigned i = 0; path && i < path->len; i++)
        json_put("%u,", g_array_index(path, uint32_t, i));
    json_end(']');
}
