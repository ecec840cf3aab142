/* See steps.h.  SPDX-License-Identifier: MIT */
#include "steps.h"

#include "../flow.h"
#include "../registers.h"
#include "../settings.h"
#include "../traps.h"
#include "kernel.h"
#include "power.h"
#include "secret.h"
#include "shadow.h"

static bool is_running;
static uint32_t latest_target; /* of a branch or jump */
static uint32_t annulled_slot; /* one that QEMU may start all the same, or 0 */

static void note_branch(struct instruction *insn)
{
    const struct operation *op = operation_of(insn);
    bool is_indirect = op->action == DO_JUMP && op->input_count == 2 && op->inputs[0] < FLOAT;

    latest_target = is_indirect ? input_value(op, 0) + input_value(op, 1) : insn->is.target;
    if (!settings.is_sparc && insn->is.annul && !mips_branch_is_taken(insn->word))
        annulled_slot = insn->address + 4;
}

static void read_window(void)
{
    current_window = field(read_register(SPARC_PSR), 0, 5);
}

static bool may_move_window(const struct instruction *insn)
{
    return insn->is.window || insn->is.ends_trap || insn->operation->action == DO_WRITE_STATUS;
}

/* A trap takes the next window, and puts the program counters in two of its locals. */
static void enter_trap_window(void)
{
    read_window();
    register_shadow(FIRST_LOCAL + 1)->secret = register_shadow(FIRST_LOCAL + 2)->secret = 0;
}

static void finish(const struct instruction *last, const struct instruction *next)
{
    uint32_t distance = next->address - last->address;
    bool is_expected = distance == 4 || next->address == latest_target;
    enum trap_kind trap = settings.is_board && !is_expected ? trap_between(last, next) : NO_TRAP;

    /* A result goes to the window that its instruction left, whatever trap came after. */
    if (settings.is_sparc && may_move_window(last)) {
        read_window();
        current_window = (current_window + (trap != NO_TRAP)) % WINDOWS;
    }
    if (is_running && trap != EXCEPTION)
        (settings.follows ? secret_finish : power_finish)();
    if (settings.is_sparc && trap)
        enter_trap_window();
    if (!settings.is_board && !is_expected && distance != 0 && !(last->is.flow && distance == 8))
        kernel_took_control();
}

static void begin(struct instruction *insn)
{
    is_running = insn->address != annulled_slot;
    annulled_slot = 0;
    operation_of(insn);
    if (is_running && insn->is.window && !settings.is_board)
        is_running = !kernel_moves_windows(insn);
    if (!is_running)
        return;
    if (insn->is.flow)
        note_branch(insn);
    (settings.follows ? secret_begin : power_begin)(insn);
}

void steps_enter(struct instruction *last, struct instruction *next)
{
    if (last && last->operation)
        finish(last, next);
    else if (settings.is_sparc)
        read_window();
    flow_enter_block(last, next);
    begin(next);
}
