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

/* A miss spoils a whole shortcut, so with caches one ends at the first rest after this many. */
enum { ENOUGH_WITH_CACHES = 8 };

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

static struct step figures_of(struct instruction *insn)
{
    struct step step = {.insn = insn, .paired = insn->paired};

    for (unsigned cause = 0; cause < CAUSES; cause++)
        step.stalls[cause] = insn->stalls[cause];
    return step;
}

/* An instruction may be charged a few steps after it has issued, so this waits until the end. */
static void turn_into_growth(struct step *step)
{
    step->paired = step->insn->paired - step->paired;
    for (unsigned cause = 0; cause < CAUSES; cause++)
        step->stalls[cause] = step->insn->stalls[cause] - step->stalls[cause];
}

static __attribute__((noinline)) struct instruction *record(struct instruction *insn, uint32_t end)
{
    struct shortcut *shortcut = empty_shortcut_at(insn);
    unsigned enough = icache.lines || dcache.lines ? ENOUGH_WITH_CACHES : UINT_MAX;
    uint64_t start = totals.cycles;

    while (insn->address != end && insn->is.is_straight && shortcut->cost.instructions < enough) {
        struct step step = figures_of(insn);

        g_array_append_val(shortcut->steps, step);
        pipeline_issue(insn);
        insn = insn->following;
        if (pipeline_is_at_rest()) {
            shortcut->end = insn;
            shortcut->end_address = insn->address;
            shortcut->cost = (struct totals){shortcut->steps->len, totals.cycles - start};
        }
    }
    for (unsigned i = 0; i < shortcut->steps->len; i++)
        turn_into_growth(&g_array_index(shortcut->steps, struct step, i));
    return insn;
}

/* The first address from START, up to END, whose instruction may miss either cache. */
static uint32_t first_miss(uint32_t start, uint32_t end)
{
    if (dcache.lines)
        end = start + 4 * pipeline_run_without_misses(start, (end - start) / 4);
    return icache.lines ? cache_first_miss(&icache, start, end) : end;
}

struct instruction *issue_straight(struct instruction *insn, const struct instruction *end)
{
    uint32_t hits_until = 0;

    while (insn != end && insn->is.is_straight) {
        if (insn->following != end && pipeline_is_at_rest()) {
            struct shortcut *shortcut = insn->shortcut;

            if (hits_until <= insn->address)
                hits_until = first_miss(insn->address, end->address);
            if (!shortcut || shortcut->code_version != code_version) {
                /* A shortcut that a miss had cut short would stay short. */
                if (hits_until >= MIN(end->address, insn->address + 4 * ENOUGH_WITH_CACHES)) {
                    insn = record(insn, hits_until);
                    continue;
                }
            } else if (shortcut->end && shortcut->end_address <= hits_until) {
                shortcut->repetitions++;
                pipeline_skip(shortcut->cost);
                if (icache.lines)
                    cache_read_held(&icache, insn->address, shortcut->end_address);
                insn = shortcut->end;
                continue;
            }
        }
        pipeline_issue(insn);
        insn = insn->following;
    }
    return insn;
}
