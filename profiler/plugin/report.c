/* See report.h.  SPDX-License-Identifier: MIT */
#include "report.h"

#include <inttypes.h>

#include "cache.h"
#include "calls.h"
#include "dataflow/findings.h"
#include "dataflow/power.h"
#include "json.h"
#include "settings.h"

#define AS_NAME(cause, text) text,
static const char *const cause_names[CAUSES] = {EACH_CAUSE(AS_NAME)};

static struct own_figures {
    struct totals totals;
    uint64_t stalls[CAUSES], extension[AES_ISE_SLOTS];
} * own;

static void put_stalls(const uint64_t stalls[CAUSES])
{
    json_put("{");
    for (unsigned cause = 0; cause < CAUSES; cause++)
        if (stalls[cause])
            json_number(cause_names[cause], stalls[cause]);
    json_end('}');
}

static void put_units(const uint64_t extension[AES_ISE_SLOTS])
{
    json_put("\"units\":{");
    AES_ISE_FOR_EACH (leader) {
        const char *unit = leader->unit;
        uint64_t count = 0;

        AES_ISE_FOR_EACH (row)
            if (extension[row->slot] && !strcmp(row->unit, unit))
                count += extension[row->slot];
        if (count && aes_ise_leads_unit(leader))
            json_number(unit, count);
    }
    json_end('}');
}

static void add_to_function(const struct instruction *insn)
{
    struct own_figures *sum = &own[insn->function - functions];

    sum->totals.instructions += insn->count;
    sum->totals.cycles += cycles_of(insn);
    for (unsigned cause = 0; cause < CAUSES; cause++)
        sum->stalls[cause] += insn->stalls[cause];
    if (insn->is.extension)
        sum->extension[insn->is.extension->slot] += insn->count;
}

static void put_functions(void)
{
    own = g_new0(struct own_figures, function_count);
    for_each_instruction(add_to_function);
    json_put("\"functions\":[");
    for (unsigned i = 0; i < function_count; i++) {
        if (!own[i].totals.instructions)
            continue;
        json_put("{");
        json_number("index", i);
        json_number("calls", functions[i].calls);
        json_number("instructions", own[i].totals.instructions);
        json_number("cycles", own[i].totals.cycles);
        json_number("total_instructions", functions[i].inclusive.instructions);
        json_number("total_cycles", functions[i].inclusive.cycles);
        json_number("longest_call_cycles", functions[i].longest_call_cycles);
        json_number("stack_bytes", functions[i].stack_bytes);
        put_units(own[i].extension);
        json_put("\"stalls\":");
        put_stalls(own[i].stalls);
        json_end('}');
    }
    json_end(']');
}

static void put_instruction(const struct instruction *insn)
{
    if (!insn->count && !cycles_of(insn))
        return;
    json_put("[%" PRIu32 ",%td,%" PRIu64 ",%" PRIu64 ",", insn->address, insn->function - functions,
             insn->count, cycles_of(insn));
    put_stalls(insn->stalls);
    json_put("[");
    for (const struct call_edge *edge = insn->edges; edge; edge = edge->next)
        json_put("[%td,%" PRIu64 ",%" PRIu64 ",%" PRIu64 "],", edge->callee - functions,
                 edge->calls, edge->inclusive.instructions, edge->inclusive.cycles);
    json_end(']');
    json_end(']');
}

static void put_cache(const char *name, const struct cache *cache)
{
    GHashTableIter each;
    gpointer key;

    if (!cache->lines)
        return;
    json_put("\"%s\":{", name);
    json_number("accesses", cache->accesses);
    json_number("misses", cache->misses);
    json_put("\"evictions\":[");
    g_hash_table_iter_init(&each, cache->evictions);
    while (g_hash_table_iter_next(&each, &key, NULL)) {
        const struct eviction *eviction = key;
        json_put("[%d,%d,%" PRIu64 "],", eviction->region, eviction->victim, eviction->count);
    }
    json_end(']');
    json_end('}');
}

static void put_counts(void)
{
    json_number("instructions", totals.instructions);
    json_number("cycles", totals.cycles);
    json_number("stack_bytes", peak_stack_bytes);
    put_functions();
    put_cache("icache", &icache);
    put_cache("dcache", &dcache);
    json_put("\"listing\":[");
    if (settings.lists_instructions)
        for_each_instruction(put_instruction);
    json_end(']');
}

void put_results(void)
{
    if (settings.counts)
        put_counts();
    if (settings.follows)
        put_findings();
    if (settings.samples)
        put_power();
}
