/* See memory.h and docs/timing.md.  SPDX-License-Identifier: MIT

   LEON's instruction cache streams: it passes each word of a line to the pipeline as it arrives.
   The cost of a miss then depends on what the later stages do meanwhile, so their requests wait in
   a queue for the step in which they happen.  Without such a cache they are served at once. */
#include "memory.h"

#include "cache.h"
#include "settings.h"

/* From the cycle of a request to the first in which the bus can carry its data. */
enum { BUS_DELAY = 2 };

/* More than the stages between fetch and memory. */
enum { QUEUE_SIZE = 8 };

struct totals totals;

static uint64_t buffer_free_at, bus_free_at, miss_ended_at;

/* The line that is being fetched.  Word by word, ADDRESS and ARRIVES_AT move on. */
static struct {
    unsigned words;
    uint32_t address;
    uint64_t arrives_at, ends_at;
} fill;

static struct queued {
    struct request request;
    uint64_t step;
} queue[QUEUE_SIZE];
static unsigned queue_start, queue_end;

/* It need only count while the queue has a request. */
static uint64_t step;

static void freeze_until(struct instruction *blamed, enum cause cause, uint64_t cycle)
{
    if (cycle > totals.cycles) {
        blamed->stalls[cause] += cycle - totals.cycles;
        totals.cycles = cycle;
    }
}

/* Returns the cycle at which a request would have found the bus free. */
static uint64_t take_bus(uint64_t asked_at, unsigned cycles)
{
    uint64_t start = MAX(asked_at + BUS_DELAY, bus_free_at);

    bus_free_at = start + cycles;
    return start - BUS_DELAY;
}

/* Once the pipeline has let a word pass, or wants another, it waits for the end of the line. */
static void leave_stream_if(bool wants_another, struct instruction *current)
{
    if (fill.words && (wants_another || totals.cycles > fill.arrives_at)) {
        freeze_until(current, CAUSE_ICACHE, fill.ends_at);
        fill.words = 0;
    }
}

static __attribute__((noinline)) void serve(const struct request *request,
                                            struct instruction *blamed)
{
    /* A unit makes no progress while a cache holds the pipeline. */
    for (unsigned cycle = 0; cycle < request->hold; cycle++) {
        freeze_until(blamed, CAUSE_UNIT, totals.cycles + 1);
        leave_stream_if(false, blamed);
    }
    if (request->turnaround)
        freeze_until(blamed, CAUSE_DCACHE, miss_ended_at + request->turnaround);
    if (request->miss || request->buffer)
        freeze_until(blamed, CAUSE_WRITE_BUFFER, buffer_free_at);
    if (request->miss) {
        miss_ended_at = take_bus(totals.cycles, request->miss - 1) + request->miss + 1;
        freeze_until(blamed, CAUSE_DCACHE, miss_ended_at - 1);
    }
    if (request->buffer)
        buffer_free_at = take_bus(totals.cycles, request->buffer - 1) + request->buffer;
}

void memory_request(struct request request, unsigned steps)
{
    if (icache.shape.streams)
        queue[queue_end++ % QUEUE_SIZE] = (struct queued){request, step + steps};
    else
        serve(&request, request.insn);
}

/* Serves what is due in this step, but leaves a unit's hold for later unless WITH_UNITS. */
static inline void serve_queue(struct instruction *current, bool with_units)
{
    for (; queue_start != queue_end; queue_start++) {
        const struct queued *next = &queue[queue_start % QUEUE_SIZE];
        struct instruction *asker = next->request.insn;

        if (next->step > step || (next->request.hold && !with_units))
            return;
        /* The totals of a function that has been left are closed. */
        serve(&next->request, asker->function == current->function ? asker : current);
    }
}

static inline void end_step(struct instruction *current)
{
    serve_queue(current, true);
    step++;
}

static void start_fill(uint32_t address, unsigned words, uint64_t asked_at)
{
    uint64_t start = take_bus(asked_at, settings.bus_lead + words * settings.word_cycles);

    fill.words = words;
    fill.address = address;
    fill.arrives_at = start + BUS_DELAY - 1 + settings.bus_lead + settings.word_cycles;
    /* The cache takes one more cycle to go back to serving hits. */
    fill.ends_at = bus_free_at + 1;
}

/* Returns the last cycle of the step that takes the word. */
static uint64_t take_word(void)
{
    uint64_t arrives_at = fill.arrives_at;

    fill.address += 4;
    fill.arrives_at += settings.word_cycles;
    return --fill.words ? arrives_at : fill.ends_at - 1;
}

static void fetch_streaming(struct instruction *blamed, uint32_t address, unsigned missed_words)
{
    uint64_t asked_at = totals.cycles;

    if (settings.data_first)
        serve_queue(blamed, false);
    if (missed_words)
        start_fill(address, missed_words, asked_at);
    serve_queue(blamed, false);
    if (fill.words)
        freeze_until(blamed, CAUSE_ICACHE, take_word());
    end_step(blamed);
}

void memory_fetch_second(struct instruction *insn)
{
    if (icache.lines && cache_fetch(&icache, insn->address))
        freeze_until(insn, CAUSE_ICACHE, totals.cycles + icache.shape.miss_cycles);
}

void memory_fetch(struct instruction *blamed, uint32_t address)
{
    if (icache.lines) {
        leave_stream_if(address != fill.address, blamed);
        unsigned missed_words = cache_fetch(&icache, address);

        if (missed_words && !icache.shape.streams)
            freeze_until(blamed, CAUSE_ICACHE, totals.cycles + icache.shape.miss_cycles);
        else if (missed_words || fill.words || queue_start != queue_end)
            fetch_streaming(blamed, address, missed_words);
    }
    totals.cycles++;
}

void memory_idle(struct instruction *blamed, enum cause cause, uint64_t steps)
{
    blamed->stalls[cause] += steps;
    for (; steps && (fill.words || queue_start != queue_end); steps--) {
        leave_stream_if(false, blamed);
        end_step(blamed);
        totals.cycles++;
    }
    totals.cycles += steps;
}

void memory_redirect(struct instruction *jump)
{
    leave_stream_if(true, jump);
}

bool memory_is_at_rest(void)
{
    return buffer_free_at <= totals.cycles && !fill.words && queue_start == queue_end;
}
