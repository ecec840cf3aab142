/* See flow.h.  SPDX-License-Identifier: MIT */
#include "flow.h"

#include "calls.h"
#include "ending.h"
#include "registers.h"
#include "settings.h"
#include "shortcut.h"
#include "trace.h"
#include "traps.h"

enum { MOST_NESTED_TRAPS = 16 };

static struct instruction *block_start;
static struct instruction *awaiting_slot; /* a branch whose delay slot retires next */
static bool has_halted;

/* Traps on a board.  Only the handler's return shows whether the instruction completed. */
static struct trap {
    struct instruction *interrupted, *awaiting_slot;
    unsigned depth;
} traps[MOST_NESTED_TRAPS];
static unsigned trap_count;

static bool is_counting(void)
{
    return !active_with_role[ROLE_IGNORED];
}

static bool is_taken(const struct instruction *branch, const struct instruction *to)
{
    if (branch->is.needs_operands)
        return branch->operands_say_taken;
    return !branch->is.is_conditional || to->address == branch->is.target;
}

/* SLOT is NULL if it was annulled. */
static void finish_branch(struct instruction *branch, const struct instruction *slot,
                          struct instruction *to)
{
    bool taken = is_taken(branch, to);

    if (is_counting()) {
        if (!slot)
            pipeline_annul_slot(branch);
        pipeline_finish_branch(branch, taken);
        if (settings.follows)
            trace_add(branch, taken ? TRACE_TAKEN : TRACE_UNTAKEN, to->address);
    }
    bool is_call = branch->is.flow == FLOW_CALL && taken;
    if (is_call && !(slot && slot->is.writes_link))
        calls_call(branch, to);
    else if (branch->is.flow != FLOW_BRANCH || to->function != branch->function)
        calls_jump(branch, to, is_call);
}

/* QEMU never starts an annulled SPARC slot, or that of a MIPS branch that cannot be taken. */
static bool skips_slot(const struct instruction *branch, const struct instruction *next)
{
    return branch->is.annul == ANNUL_ALWAYS ||
           (branch->is.annul && next->address != branch->address + 4);
}

/* It does start any other annulled MIPS slot, and abandons it. */
static bool abandons_slot(const struct instruction *branch, const struct instruction *next)
{
    return branch->is.annul && !settings.is_sparc && !is_taken(branch, next);
}

/* A restore that lowers the stack pointer changes to another stack. */
static void check_stack(const struct instruction *insn, bool has_crossed_limit)
{
    if (G_UNLIKELY(has_crossed_limit) && insn->is.window != WINDOW_RESTORE && !has_halted)
        ending_stop(insn, STOP_AT_STACK_LIMIT);
}

static inline void execute(struct instruction *insn)
{
    if (is_counting()) {
        pipeline_issue(insn);
        if (insn->has_accessed)
            trace_add(insn, TRACE_ACCESS, insn->data_address);
    }
    insn->has_accessed = false;
    if (insn->is.stack_effect == STACK_STEPPED)
        check_stack(insn, calls_stack_stepped(insn->is.stack_step));
}

static inline void retire(struct instruction *insn, struct instruction *next)
{
    struct instruction *branch = awaiting_slot;

    if (branch) {
        bool is_annulled = abandons_slot(branch, next);

        awaiting_slot = NULL;
        if (!is_annulled)
            execute(insn);
        finish_branch(branch, is_annulled ? NULL : insn, next);
        return;
    }
    execute(insn);
    if (insn->is.flow && skips_slot(insn, next))
        finish_branch(insn, NULL, next);
    else if (insn->is.flow)
        awaiting_slot = insn;
    else if (next->function != insn->function)
        calls_jump(insn, next, false);
}

static void retire_up_to(const struct instruction *last)
{
    for (struct instruction *insn = block_start; insn != last; insn = insn->following) {
        if (insn->is.is_straight && !awaiting_slot && !settings.follows && is_counting())
            insn = issue_straight(insn, last);
        if (insn == last)
            break;
        retire(insn, insn->following);
    }
}

static void enter_trap(enum trap_kind kind, struct instruction *interrupted,
                       struct instruction *vector)
{
    /* Handlers that never return would otherwise fill the stack. */
    if (trap_count == MOST_NESTED_TRAPS) {
        calls_unwind(traps[0].depth);
        trap_count = 0;
    }
    struct trap *trap = &traps[trap_count++];

    *trap = (struct trap){interrupted, awaiting_slot, 0};
    awaiting_slot = NULL;
    /* Taking a trap is a cost of the instruction that caused it, if one did. */
    if (kind == INTERRUPT)
        trap->depth = calls_interrupt(interrupted, vector);
    if (is_counting())
        pipeline_idle(kind == INTERRUPT ? vector : interrupted, CAUSE_TRAP, settings.trap_cycles);
    if (kind == EXCEPTION)
        trap->depth = calls_trap(interrupted, vector);
}

/* Returns the instruction that the trap interrupted. */
static struct instruction *leave_trap(struct instruction *last)
{
    const struct trap *trap = &traps[--trap_count];

    execute(last);
    if (awaiting_slot && is_counting())
        pipeline_finish_branch(awaiting_slot, true);
    calls_unwind(trap->depth);
    awaiting_slot = trap->awaiting_slot;
    return trap->interrupted;
}

/* MIPS has no way to return to a delay slot, and so runs its branch again. */
static bool starts_again(const struct instruction *interrupted, const struct instruction *next)
{
    if (!settings.is_sparc && next == awaiting_slot)
        awaiting_slot = NULL;
    else if (next != interrupted)
        return false;
    return true;
}

/* Returns the instruction to retire, or NULL if a trap has kept it from completing so far. */
static struct instruction *follow_traps(struct instruction *last, struct instruction *next)
{
    bool ends_trap = last->is.ends_trap && trap_count;
    /* A jump inside a handler is no trap, even if it leads to what looks like a vector. */
    bool jumps = awaiting_slot && !ends_trap && awaiting_slot->is.target == next->address;
    enum trap_kind kind = jumps ? NO_TRAP : trap_between(last, next);

    /* An interrupt may come before the first instruction after a handler. */
    if (ends_trap)
        last = leave_trap(last);
    if (kind != NO_TRAP)
        enter_trap(kind, last, next);
    return kind != NO_TRAP || (ends_trap && starts_again(last, next)) ? NULL : last;
}

static void leave_block(struct instruction *last, struct instruction *next)
{
    retire_up_to(last);
    if (settings.is_board && !(last = follow_traps(last, next)))
        return;
    /* In user mode too, a save or restore that trapped starts again. */
    if (last == next && last->is.window)
        return;
    if (last->is.stack_effect > STACK_STEPPED)
        check_stack(last, calls_stack_moved(read_stack_pointer(), last->is.stack_effect));
    retire(last, next);
    /* QEMU repeats the trap that stops a board until its main thread notices. */
    has_halted = last == next && last->is.may_halt;
}

void flow_enter_block(struct instruction *last, struct instruction *next)
{
    if (has_halted)
        return;
    if (block_start)
        leave_block(last, next);
    else if (!settings.is_board || next->address == settings.entry)
        calls_start(next, read_stack_pointer());
    else
        return; /* QEMU's boot code for a board is not the program's. */
    block_start = next;
    if (G_UNLIKELY(totals.instructions >= settings.most_instructions) && !has_halted)
        ending_stop(next, STOP_AT_INSTRUCTION_LIMIT);
    if (next->is.needs_operands)
        next->operands_say_taken =
            (settings.is_sparc ? sparc_branch_is_taken : mips_branch_is_taken)(next->word);
}

void flow_retire_last(struct instruction *last)
{
    bool is_running = block_start && !has_halted;

    has_halted = true;
    if (is_running) {
        retire_up_to(last);
        execute(last);
    }
}

void flow_finish(void)
{
    calls_unwind(0);
    settle_shortcuts();
}

bool flow_is_counting(void)
{
    return block_start && is_counting();
}

bool flow_is_in_handler(void)
{
    return trap_count > 0;
}
