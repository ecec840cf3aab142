/* The table of instructions, and what both decoders share.  SPDX-License-Identifier: MIT */
#include "instruction.h"

#include <glib.h>

#include "calls.h"
#include "settings.h"

#define AS_BLAME(name, text, issue, result) {CAUSE_##issue, CAUSE_##result},
static const struct {
    enum cause issue, result;
} blame[KINDS] = {EACH_KIND(AS_BLAME)};

unsigned code_version;

static GHashTable *by_address;
static GSList *unloaded; /* records whose addresses another library has taken */

static struct instruction *find(uint32_t address)
{
    return g_hash_table_lookup(by_address, GUINT_TO_POINTER(address));
}

static void decode(struct instruction *insn)
{
    const struct instruction *before = find(insn->address - 4);

    insn->is = (struct decoded){0};
    set_kind(&insn->is, KIND_PLAIN);
    (settings.is_sparc ? decode_sparc : decode_mips)(&insn->is, insn->address, insn->word);
    /* The second half of loading an address into the stack pointer makes no frame. */
    if (insn->is.stack_effect && !insn->is.window && before && !before->is.window &&
        before->is.stack_effect == STACK_REPLACED && before->function == insn->function)
        insn->is.stack_effect = STACK_REPLACED;
    insn->is.is_straight = !insn->is.flow && !insn->is.stack_effect && !insn->is.window;
    insn->is.is_simple = !insn->is.accesses_memory && !insn->is.window && !insn->is.is_predicted &&
                         !insn->is.refetches && !insn->is.hold_cycles && !settings.issues_pairs;
}

struct instruction *instruction_at(uint32_t address, uint32_t word)
{
    if (!by_address)
        by_address = g_hash_table_new(NULL, NULL);

    struct instruction *insn = find(address);
    if (insn && settings.is_dynamic && insn->function != function_at(address)) {
        unloaded = g_slist_prepend(unloaded, insn);
        insn = NULL;
        code_version++;
    }
    if (insn && insn->word == word)
        return insn;
    if (insn) {
        code_version++;
        insn->operation = NULL; /* not freed, since it may be running */
    } else {
        insn = g_new0(struct instruction, 1);
        insn->address = address;
        insn->function = function_at(address);
        g_hash_table_insert(by_address, GUINT_TO_POINTER(address), insn);
    }
    insn->word = word;
    decode(insn);
    return insn;
}

void for_each_instruction(void (*visit)(const struct instruction *))
{
    GHashTableIter each;
    gpointer insn;

    if (!by_address)
        return;
    g_hash_table_iter_init(&each, by_address);
    while (g_hash_table_iter_next(&each, NULL, &insn))
        visit(insn);
    for (const GSList *link = unloaded; link; link = link->next)
        visit(link->data);
}

uint64_t cycles_of(const struct instruction *insn)
{
    uint64_t cycles = insn->count - insn->paired;

    for (unsigned cause = 0; cause < CAUSES; cause++)
        cycles += insn->stalls[cause];
    return cycles;
}

void set_kind(struct decoded *is, enum kind kind)
{
    is->kind = kind;
    is->issue_cycles = settings.costs[kind].issue;
    is->issue_cause = blame[kind].issue;
    is->accesses_memory = blame[kind].issue == CAUSE_MEMORY;
    is->buffer_cycles = is->accesses_memory ? settings.costs[kind].busy : 0;
}

void reads_late(struct decoded *is, unsigned reg, unsigned slack)
{
    if (reg)
        is->sources[is->source_count++] = (struct source){reg, slack};
}

void reads(struct decoded *is, unsigned reg)
{
    reads_late(is, reg, 0);
}

void writes_after(struct decoded *is, unsigned reg, unsigned latency, enum cause cause)
{
    /* LEON issues one at a time, so a result that is ready by the next issue needs no tracking. */
    if (reg && !(settings.is_sparc && latency <= is->issue_cycles))
        is->results[is->result_count++] = (struct result){reg, cause, latency};
}

void writes(struct decoded *is, unsigned reg)
{
    writes_after(is, reg, settings.costs[is->kind].latency, blame[is->kind].result);
}

void occupies_multiplier(struct decoded *is)
{
    reads(is, REG_MULTIPLIER);
    writes_after(is, REG_MULTIPLIER, settings.costs[is->kind].busy, CAUSE_MULTIPLY_DIVIDE);
}

void decode_extension(struct decoded *is, aes_ise_decoded fields)
{
    if (!fields.insn)
        return;
    is->extension = fields.insn;
    struct cost cost = settings.extension_costs[fields.insn->slot];

    /* On LEON a unit's stall freezes every stage, as a cache miss does. */
    is->hold_cycles = settings.is_sparc ? cost.issue - 1 : 0;
    is->issue_cycles = cost.issue - is->hold_cycles;
    reads(is, fields.rs1);
    reads(is, fields.rs2);
    if (fields.insn->shape & AES_ISE_READS_PAIRS) {
        reads(is, fields.rs1 + 1);
        reads(is, fields.rs2 + 1);
    }
    if (fields.insn->shape & AES_ISE_READS_RD)
        reads(is, fields.rd);
    writes_after(is, fields.rd, cost.latency - is->hold_cycles, CAUSE_UNIT);
}
