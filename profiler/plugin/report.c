/* See report.h.  SPDX-License-Identifier: MIT */
#include "report.h"

#include <inttypes.h>

#include "cache.h"
#include "calls.h"
#include "settings.h"

#define AS_NAME(cause, text) text,
static const char *const cause_names[CAUSES] = {EACH_CAUSE(AS_NAME)};

static struct own_figures {
    struct totals totals;
    uint64_t stalls[CAUSES], extension[AES_ISE_SLOTS];
} * own;

static GString *out;

#define put(...) g_string_append_printf(out, __VA_ARGS__)

/* Every item is written with a comma after it, which JSON does not allow on the last. */
static void end(char bracket)
{
    if (out->str[out->len - 1] == ',')
        g_string_truncate(out, out->len - 1);
    put("%c,", bracket);
}

static void put_number(const char *name, uint64_t value)
{
    put("\"%s\":%" PRIu64 ",", name, value);
}

static void put_stalls(const uint64_t stalls[CAUSES])
{
    put("{");
    for (unsigned cause = 0; cause < CAUSES; cause++)
        if (stalls[cause])
            put_number(cause_names[cause], stalls[cause]);
    end('}');
}

static void put_units(const uint64_t extension[AES_ISE_SLOTS])
{
    put("\"units\":{");
    for (unsigned leader = 0; leader < AES_ISE_ROWS; leader++) {
        const char *unit = aes_ise_insns[leader].unit;
        uint64_t count = 0;

        for (const aes_ise_insn *row = aes_ise_insns; row < aes_ise_insns + AES_ISE_ROWS; row++)
            if (extension[row->slot] && !strcmp(row->unit, unit))
                count += extension[row->slot];
        if (count && aes_ise_leads_unit(&aes_ise_insns[leader]))
            put_number(unit, count);
    }
    end('}');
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
    own = g_new0(struct own_figures, function_count + 1);
    for_each_instruction(add_to_function);
    put("\"functions\":[");
    for (unsigned i = 0; i <= function_count; i++) {
        if (!own[i].totals.instructions)
            continue;
        put("{");
        put_number("index", i);
        put_number("calls", functions[i].calls);
        put_number("instructions", own[i].totals.instructions);
        put_number("cycles", own[i].totals.cycles);
        put_number("total_instructions", functions[i].inclusive.instructions);
        put_number("total_cycles", functions[i].inclusive.cycles);
        put_number("stack_bytes", functions[i].stack_bytes);
        put_units(own[i].extension);
        put("\"stalls\":");
        put_stalls(own[i].stalls);
        end('}');
    }
    end(']');
}

static void put_instruction(const struct instruction *insn)
{
    if (!insn->count && !cycles_of(insn))
        return;
    put("[%" PRIu32 ",%td,%" PRIu64 ",%" PRIu64 ",", insn->address, insn->function - functions,
        insn->count, cycles_of(insn));
    put_stalls(insn->stalls);
    put("[");
    for (const struct call_edge *edge = insn->edges; edge; edge = edge->next)
        put("[%td,%" PRIu64 ",%" PRIu64 ",%" PRIu64 "],", edge->callee - functions, edge->calls,
            edge->inclusive.instructions, edge->inclusive.cycles);
    end(']');
    end(']');
}

static void put_cache(const char *name, const struct cache *cache)
{
    GHashTableIter each;
    gpointer key;

    if (!cache->lines)
        return;
    put("\"%s\":{", name);
    put_number("accesses", cache->accesses);
    put_number("misses", cache->misses);
    put("\"evictions\":[");
    g_hash_table_iter_init(&each, cache->evictions);
    while (g_hash_table_iter_next(&each, &key, NULL)) {
        const struct eviction *eviction = key;
        put("[%d,%d,%" PRIu64 "],", eviction->region, eviction->victim, eviction->count);
    }
    end(']');
    end('}');
}

static void put_counts(void)
{
    put_number("instructions", totals.instructions);
    put_number("cycles", totals.cycles);
    put_number("stack_bytes", peak_stack_bytes);
    put_functions();
    put_cache("icache", &icache);
    put_cache("dcache", &dcache);
    put("\"listing\":[");
    if (settings.lists_instructions)
        for_each_instruction(put_instruction);
    end(']');
}

void write_report(const char *path, const struct ending *ending)
{
    out = g_string_new("{");
    put_number("last_address", ending->last_address);
    put_number("threads", ending->threads);
    if (ending->met_refused) {
        put("\"refused\":{");
        put_number("address", ending->refused_address);
        put_number("word", ending->refused_word);
        if (ending->refused)
            put("\"name\":\"%s\",\"unit\":\"%s\"", ending->refused->name, ending->refused->unit);
        end('}');
    }
    if (settings.counts)
        put_counts();
    end('}');
    g_file_set_contents_full(path, out->str, out->len - 1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                             NULL);
}
