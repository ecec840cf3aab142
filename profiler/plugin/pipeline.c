/* See pipeline.h and docs/timing.md.  SPDX-License-Identifier: MIT

   There are two clocks.  Waiting for memory freezes every stage, so it brings no result nearer:
   registers go by `tick`, which stands still then, and memory.c goes by totals.cycles. */
#include "pipeline.h"

#include <string.h>

#include "cache.h"
#include "settings.h"

enum { OUTS = 8, LOCALS = 16, INS = 24, WINDOW_PART = 8 };
enum { BRANCH_AND_SLOT = 2 };

/* LEON3's jmpl treats the end of a cache line specially even when no cache is modelled. */
enum { USUAL_LINE_BYTES = 32 };

/* A bit for each instruction's has_missed.  QEMU's blocks are too short for two to share one. */
enum { MISS_WORDS = 32 };
static uint64_t waiting_misses[MISS_WORDS];

static uint64_t tick; /* at which the next instruction can issue on its own */
static uint64_t ready_at[REGISTERS];
static uint64_t all_ready_at;
static uint8_t late_because[REGISTERS];
static uint64_t after_miss = UINT64_MAX; /* the tick that follows the last load to miss */
static unsigned turnaround;              /* from that miss until the cache takes another access */
static unsigned live_windows = 1;

/* When the instruction after the slot can issue, if the last jump has to fetch it afresh. */
static uint64_t refetch_at;

/* The numbers of the last branch target, and the last slot, that ran only on a guess. */
#define NO_GUESS (UINT64_MAX / 2)
static uint64_t guessed_target = NO_GUESS, guessed_slot = NO_GUESS;
static bool is_guessing;

/* On a two-way core, the last instruction if it issued alone. */
static const struct instruction *unpaired;
static uint64_t unpaired_tick;

static uint64_t *miss_word(uint32_t address)
{
    return &waiting_misses[address / 4 / 64 % MISS_WORDS];
}

void pipeline_note_miss(struct instruction *load)
{
    load->has_missed = true;
    *miss_word(load->address) |= UINT64_C(1) << load->address / 4 % 64;
}

unsigned pipeline_run_without_misses(uint32_t address, unsigned most)
{
    unsigned count = 0;

    while (count < most) {
        uint64_t bits = *miss_word(address) >> address / 4 % 64;
        unsigned rest_of_word = 64 - address / 4 % 64;

        if (bits)
            return MIN(most, count + __builtin_ctzll(bits));
        count += rest_of_word;
        address += 4 * rest_of_word;
    }
    return most;
}

void pipeline_idle(struct instruction *blamed, enum cause cause, uint64_t cycles)
{
    memory_idle(blamed, cause, cycles);
    tick += cycles;
    unpaired = NULL;
}

void pipeline_annul_slot(struct instruction *branch)
{
    memory_fetch(branch, branch->address + 4);
    branch->stalls[CAUSE_BRANCH]++;
    guessed_slot = NO_GUESS;
    tick++;
    unpaired = NULL;
}

static void wait_for_refetch(struct instruction *branch)
{
    if (refetch_at > tick)
        pipeline_idle(branch, CAUSE_BRANCH, refetch_at - tick);
}

void pipeline_finish_branch(struct instruction *branch, bool is_taken)
{
    bool has_guessed = branch->is.is_predicted && is_guessing;

    if (branch->is.refetches)
        wait_for_refetch(branch);
    if (is_taken || has_guessed)
        memory_redirect(branch);
    if (has_guessed && is_taken)
        guessed_target = totals.instructions + 1;
    else if (has_guessed)
        wait_for_refetch(branch);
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
    if (is->extension && unpaired->is.extension && settings.unit_count < 2)
        return false;
    return !(is->accesses_memory && unpaired->is.accesses_memory);
}

static unsigned miss_cycles(const struct decoded *is)
{
    bool fetches_pair = is->kind == KIND_LOAD_DOUBLE && dcache.shape.fill == 4;

    after_miss = tick + 1 + fetches_pair;
    turnaround = settings.miss_turnaround + fetches_pair;
    all_ready_at = MAX(all_ready_at, after_miss + 1);
    /* The second word of a pair comes partly in the instruction's own second cycle. */
    if (fetches_pair)
        return dcache.shape.miss_cycles + settings.word_cycles - 1;
    return dcache.shape.miss_cycles + (is->kind == KIND_LOAD_DOUBLE ? settings.miss_turnaround : 0);
}

static void access_memory(struct instruction *insn)
{
    struct request request = {.insn = insn};

    request.turnaround = tick == after_miss ? turnaround : 0;
    request.buffer = insn->is.buffer_cycles;
    if (insn->has_missed) {
        insn->has_missed = false;
        *miss_word(insn->address) &= ~(UINT64_C(1) << insn->address / 4 % 64);
        request.miss = miss_cycles(&insn->is);
    }
    if (request.turnaround || request.miss || request.buffer)
        memory_request(request, settings.steps_to_memory);
}

static void hold_for_unit(struct instruction *insn)
{
    struct request request = {.insn = insn, .hold = insn->is.hold_cycles};

    memory_request(request, settings.steps_to_memory - 1);
}

static void guess_taken(const struct decoded *is)
{
    is_guessing = ready_at[REG_FLAGS] > tick;
    if (is_guessing && is->annul)
        guessed_slot = totals.instructions + 1;
    refetch_at = ready_at[REG_FLAGS] + BRANCH_AND_SLOT;
}

/* The word after a jmpl could miss, which the cache may not act on until a guess is confirmed. */
static void jump_to_register(struct instruction *insn)
{
    unsigned line = icache.lines ? icache.shape.line : USUAL_LINE_BYTES;

    if (totals.instructions == guessed_target && (insn->address + 4) % line == 0)
        pipeline_idle(insn, CAUSE_BRANCH, 1);
    refetch_at = tick + BRANCH_AND_SLOT + settings.jump_bubbles;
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
    /* A change of window could not be undone. */
    if (totals.instructions == guessed_slot)
        pipeline_idle(insn, CAUSE_BRANCH, 1);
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

    memory_fetch_second(insn);
    insn->paired++;
    if (insn->is.accesses_memory)
        access_memory(insn);
    post_results(&insn->is, unpaired_tick);
    pipeline_idle(insn, insn->is.issue_cause, end > tick ? end - tick : 0);
}

/* The instruction's first cycle was that of its fetch. */
static inline void issue_alone(struct instruction *insn)
{
    unsigned cycles = insn->is.issue_cycles;

    post_results(&insn->is, tick);
    tick += cycles;
    if (cycles > 1)
        memory_idle(insn, insn->is.issue_cause, cycles - 1);
}

/* LEON3 starts no miss on a guess.  It drops the fetch, and repeats it when the guess is sure. */
static inline void fetch(struct instruction *insn)
{
    enum { FETCHES_ON_A_GUESS = 2, REPEAT_CYCLES = 4 };

    if (totals.instructions - guessed_target < FETCHES_ON_A_GUESS && icache.shape.streams &&
        cache_first_miss(&icache, insn->address, insn->address + 4) == insn->address) {
        guessed_target = NO_GUESS;
        pipeline_idle(insn, CAUSE_ICACHE, REPEAT_CYCLES);
    }
    memory_fetch(insn, insn->address);
}

static void issue_in_general(struct instruction *insn)
{
    const struct decoded *is = &insn->is;

    if (unpaired && can_pair(is)) {
        issue_second(insn);
        return;
    }

    fetch(insn);
    if (all_ready_at > tick)
        wait_for_sources(insn);
    if (is->accesses_memory)
        access_memory(insn);
    else if (is->window)
        change_window(insn);
    else if (is->is_predicted)
        guess_taken(is);
    else if (is->refetches)
        jump_to_register(insn);
    else if (is->hold_cycles)
        hold_for_unit(insn);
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
    if (insn->is.is_simple && all_ready_at <= tick) {
        fetch(insn);
        issue_alone(insn);
    } else {
        issue_in_general(insn);
    }
}

bool pipeline_is_at_rest(void)
{
    return all_ready_at <= tick && memory_is_at_rest() && !unpaired;
}

void pipeline_skip(struct totals cost)
{
    totals.instructions += cost.instructions;
    totals.cycles += cost.cycles;
}
