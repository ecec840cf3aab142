/* See pipeline.h and docs/timing.md.  SPDX-License-Identifier: MIT

   There are two clocks.  Waiting for memory freezes every stage, so it brings no result nearer:
   registers go by `tick`, which stands still then, and memory goes by totals.cycles. */
#include "pipeline.h"

#include <string.h>

#include "cache.h"
#include "settings.h"

enum { OUTS = 8, LOCALS = 16, INS = 24, WINDOW_PART = 8 };
enum { BRANCH_AND_SLOT = 2 };

struct totals totals;

static uint64_t tick; /* at which the next instruction can issue on its own */
static uint64_t ready_at[REGISTERS];
static uint64_t all_ready_at;
static uint8_t late_because[REGISTERS];
static uint64_t buffer_free_at, bus_free_at;
static uint64_t refetch_at; /* if the last predicted branch turns out untaken */
static unsigned live_windows = 1;

/* On a two-way core, the last instruction if it issued alone. */
static const struct instruction *unpaired;
static uint64_t unpaired_tick;

static void freeze(struct instruction *blamed, enum cause cause, uint64_t cycles)
{
    blamed->stalls[cause] += cycles;
    totals.cycles += cycles;
}

static void freeze_until(struct instruction *blamed, enum cause cause, uint64_t cycle)
{
    if (cycle > totals.cycles)
        freeze(blamed, cause, cycle - totals.cycles);
}

void pipeline_idle(struct instruction *blamed, enum cause cause, uint64_t cycles)
{
    freeze(blamed, cause, cycles);
    tick += cycles;
    unpaired = NULL;
}

void pipeline_branch_untaken(struct instruction *branch)
{
    if (branch->is.is_predicted && refetch_at > tick)
        pipeline_idle(branch, CAUSE_BRANCH, refetch_at - tick);
}

static void wait_for_sources(struct instruction *insn)
{
    for (unsigned i = 0; i < insn->is.source_count; i++) {
        struct source source = insn->is.sources[i];

        if (ready_at[source.reg] > tick + source.slack)
            pipeline_idle(insn, late_because[source.reg],
                          ready_at[source.reg] - tick - source.slack);
    }
}

static bool can_pair(const struct decoded *is)
{
    for (unsigned i = 0; i < is->source_count; i++)
        if (ready_at[is->sources[i].reg] > unpaired_tick)
            return false;
    return !(is->accesses_memory && unpaired->is.accesses_memory);
}

static void access_memory(struct instruction *insn)
{
    if (insn->has_missed) {
        insn->has_missed = false;
        freeze_until(insn, CAUSE_WRITE_BUFFER, buffer_free_at);
        freeze_until(insn, CAUSE_DCACHE, bus_free_at);
        freeze(insn, CAUSE_DCACHE, dcache.shape.miss_cycles);
        bus_free_at = totals.cycles + 1 + settings.miss_turnaround;
    }
    if (insn->is.buffer_cycles) {
        freeze_until(insn, CAUSE_WRITE_BUFFER, buffer_free_at);
        buffer_free_at = totals.cycles + insn->is.buffer_cycles;
    }
}

/* A load that is under way follows its register into the new window. */
static void rename_window(unsigned from, unsigned to)
{
    memcpy(&ready_at[to], &ready_at[from], WINDOW_PART * sizeof *ready_at);
    memcpy(&late_because[to], &late_because[from], WINDOW_PART);
    memset(&ready_at[from], 0, WINDOW_PART * sizeof *ready_at);
    memset(&ready_at[LOCALS], 0, WINDOW_PART * sizeof *ready_at);
}

/* In user mode QEMU spills and fills windows unseen.  On a board the handlers run and count. */
static unsigned window_trap_cycles(enum window change)
{
    unsigned before = live_windows;

    if (change == WINDOW_FLUSH) {
        live_windows = 1;
        return before * settings.overflow_cycles;
    }
    if (change == WINDOW_SAVE && before == settings.windows - 1)
        return settings.overflow_cycles;
    if (change == WINDOW_RESTORE && before == 1)
        return settings.underflow_cycles;
    live_windows += change == WINDOW_SAVE ? 1 : -1;
    return 0;
}

static void change_window(struct instruction *insn)
{
    if (!settings.is_board)
        pipeline_idle(insn, CAUSE_TRAP, window_trap_cycles(insn->is.window));
    if (all_ready_at <= tick)
        return;
    if (insn->is.window == WINDOW_SAVE)
        rename_window(OUTS, INS);
    else if (insn->is.window == WINDOW_RESTORE)
        rename_window(INS, OUTS);
}

static inline void post_results(const struct decoded *is, uint64_t issued_at)
{
    for (unsigned i = 0; i < is->result_count; i++) {
        struct result result = is->results[i];

        /* LEON compares register numbers, so it waits for a load that has been overwritten. */
        if (settings.is_sparc && ready_at[result.reg] > issued_at + result.latency)
            continue;
        ready_at[result.reg] = issued_at + result.latency;
        all_ready_at = MAX(all_ready_at, issued_at + result.latency);
        late_because[result.reg] = result.cause;
    }
}

static void issue_second(struct instruction *insn)
{
    uint64_t end = unpaired_tick + insn->is.issue_cycles;

    insn->paired++;
    if (insn->is.accesses_memory)
        access_memory(insn);
    post_results(&insn->is, unpaired_tick);
    pipeline_idle(insn, insn->is.issue_cause, end > tick ? end - tick : 0);
}

static inline void issue_alone(struct instruction *insn)
{
    unsigned cycles = insn->is.issue_cycles;

    post_results(&insn->is, tick);
    tick += cycles;
    totals.cycles += cycles;
    if (cycles > 1)
        insn->stalls[insn->is.issue_cause] += cycles - 1;
}

static void issue_in_general(struct instruction *insn)
{
    const struct decoded *is = &insn->is;

    if (icache.lines && cache_misses(&icache, insn->address))
        freeze(insn, CAUSE_ICACHE, icache.shape.miss_cycles);
    if (unpaired && can_pair(is)) {
        issue_second(insn);
        return;
    }

    if (all_ready_at > tick)
        wait_for_sources(insn);
    if (is->accesses_memory)
        access_memory(insn);
    else if (is->window)
        change_window(insn);
    else if (is->is_predicted)
        refetch_at = ready_at[REG_FLAGS] + BRANCH_AND_SLOT;
    if (settings.issues_pairs) {
        unpaired = insn;
        unpaired_tick = tick;
    }
    issue_alone(insn);
}

void pipeline_issue(struct instruction *insn)
{
    insn->count++;
    totals.instructions++;
    if (insn->is.is_simple && all_ready_at <= tick)
        issue_alone(insn);
    else
        issue_in_general(insn);
}

bool pipeline_is_at_rest(void)
{
    return all_ready_at <= tick && buffer_free_at <= totals.cycles && !unpaired;
}

void pipeline_skip(struct totals cost)
{
    totals.instructions += cost.instructions;
    totals.cycles += cost.cycles;
}
