/* See findings.h.  SPDX-License-Identifier: MIT */
#include "findings.h"

#include "../calls.h"
#include "../json.h"

enum { MOST_CALLERS = 32 };

/* One instruction is as many findings as it has call stacks. */
struct finding {
    const char *kind, *place;
    uint32_t address, writer;
    int32_t offset;
    uint32_t caller_count, callers[MOST_CALLERS];
};

static GHashTable *counts; /* by the bytes of a finding */
static GPtrArray *in_order;
static uint64_t uses_of_secret;
static const char *first_obstacle;
static uint32_t obstacle_address;

static void note(struct finding *finding)
{
    if (!counts) {
        counts = g_hash_table_new(g_bytes_hash, g_bytes_equal);
        in_order = g_ptr_array_new();
    }
    finding->caller_count = calls_sites(finding->callers, MOST_CALLERS);
    size_t size = offsetof(struct finding, callers) + finding->caller_count * sizeof(uint32_t);
    GBytes *key = g_bytes_new(finding, size);
    uint64_t *count = g_hash_table_lookup(counts, key);

    if (count) {
        g_bytes_unref(key);
    } else {
        g_hash_table_insert(counts, key, count = g_new0(uint64_t, 1));
        g_ptr_array_add(in_order, key);
    }
    ++*count;
}

void note_leak(const struct instruction *insn, const char *kind)
{
    if (calls_are_watched())
        note(&(struct finding){.kind = kind, .address = insn->address});
}

void note_residue(const struct function *function, const char *place, int32_t offset,
                  struct shadow shadow)
{
    if (shadow.secret)
        note(&(struct finding){.kind = "residue",
                               .place = g_intern_string(place),
                               .address = function->start,
                               .writer = shadow.writer,
                               .offset = offset});
}

void note_obstacle(const struct instruction *insn, const char *obstacle)
{
    if (first_obstacle)
        return;
    first_obstacle = obstacle;
    obstacle_address = insn ? insn->address : 0;
}

void note_use_of_secret(void)
{
    uses_of_secret++;
}

static void put_finding(GBytes *key)
{
    const struct finding *finding = g_bytes_get_data(key, NULL);

    json_put("{\"kind\":\"%s\",", finding->kind);
    json_number("address", finding->address);
    json_number("count", *(uint64_t *)g_hash_table_lookup(counts, key));
    if (finding->place) {
        json_put("\"place\":\"%s\",\"offset\":%d,", finding->place, finding->offset);
        json_number("writer", finding->writer);
    }
    json_put("\"callers\":[");
    for (unsigned i = 0; i < finding->caller_count; i++)
        json_put("%u,", finding->callers[i]);
    json_end(']');
    json_end('}');
}

void put_findings(void)
{
    json_number("secret_has_arrived", secret_has_arrived);
    json_number("uses_of_secret", uses_of_secret);
    if (first_obstacle)
        json_put("\"obstacle\":[\"%s\",%u],", first_obstacle, obstacle_address);
    json_put("\"findings\":[");
    for (unsigned i = 0; in_order && i < in_order->len; i++)
        put_finding(in_order->pdata[i]);
    json_end(']');
    json_put("\"returned\":[");
    for (unsigned i = 0; i < function_count; i++)
        if (functions[i].has_returned)
            json_put("%u,", functions[i].start);
    json_end(']');
}
