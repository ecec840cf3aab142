/* See shortcut.h.  SPDX-License-Identifier: MIT */
#include "shortcut.h"

#include "cache.h"
#include "pipeline.h"

struct step {
    struct instruction *insn;
    uint32_t paired, stalls[CAUSES];
};

struct shortcut {
    struct instruction *end;
    uint32_t end_address;
    unsigned code_version;
    struct totals cost;
    uint64_t repetitions;
    GArray *steps;
    struct shortcut *next;
};

static struct shortcut *shortcuts;

static void settle(struct shortcut *shortcut)
{
    for (unsigned i = 0; i < shortcut->cost.instructions; i++) {
        const struct step *step = &g_array_index(shortcut->steps, struct step, i);

        step->insn->count += shortcut->repetitions;
        step->insn->paired += shortcut->repetitions * step->paired;
        for (unsigned cause = 0; cause < CAUSES; cause++)
            step->insn->stalls[cause] += shortcut->repetitions * step->stalls[cause];
    }
    shortcut->repetitions = 0;
}

void settle_shortcuts(void)
{
    for (struct shortcut *each = shortcuts; each; each = each->next)
        settle(each);
}

static struct shortcut *empty_shortcut_at(struct instruction *first)
{
    struct shortcut *shortcut = first->shortcut;

    if (shortcut) {
        settle(shortcut);
    } else {
        shortcut = g_new0(struct shortcut, 1);
        shortcut->steps = g_array_new(false, false, sizeof(struct step));
        shortcut->next = shortcuts;
        first->shortcut = shortcuts = shortcut;
    }
    g_array_set_size(shortcut->steps, 0);
    shortcut->cost = (struct totals){0};
    shortcut->end = NULL;
    shortcut->code_version = code_version;
    return shortcut;
}

static struct step issue_step(struct instruction *insn)
{
    struct instruction before = *insn;
    struct step step = {.insn = insn};

    pipeline_issue(insn);
    step.paired = insn->paired - before.paired;
    for (unsigned cause = 0; cause < CAUSES; cause++)
        step.stalls[cause] = insn->stalls[cause] - before.stalls[cause];
    return step;
}

static __attribute__((noinline)) struct instruction *record(struct instruction *insn,
                                                            const struct instruction *end)
{
    struct shortcut *shortcut = empty_shortcut_at(insn);
    uint64_t start = totals.cycles;

    while (insn != end && insn->is.is_straight) {
        struct step step = issue_step(insn);

        g_array_append_val(shortcut->steps, step);
        insn = insn->following;
        if (pipeline_is_at_rest()) {
            shortcut->end = insn;
            shortcut->end_address = insn->address;
            shortcut->cost = (struct totals){shortcut->steps->len, totals.cycles - start};
        }
    }
    return insn;
}

struct instruction *issue_straight(struct instruction *insn, const struct instruction *end)
{
    bool is_repeatable = !icache.lines && !dcache.lines;

    while (insn != end && insn->is.is_straight) {
        if (is_repeatable && insn->following != end && pipeline_is_at_rest()) {
            struct shortcut *shortcut = insn->shortcut;

            if (!shortcut || shortcut->code_version != code_version)
                return record(insn, end);
            if (shortcut->end && shortcut->end_address <= end->address) {
                shortcut->repetitions++;
                pipeline_skip(shortcut->cost);
                insn = shortcut->end;
                continue;
            }
        }
        pipeline_issue(insn);
        insn = insn->following;
    }
    return insn;
}
