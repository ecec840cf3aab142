/* See calls.h.  SPDX-License-Identifier: MIT

   A return is known by its address.  Any other way back into a caller, such as longjmp, is
   known by the stack pointer.  A function that makes a tail call stays on this stack until its
   callee returns. */
#include "calls.h"

#include <glib.h>

#include "registers.h"

struct frame {
    struct function *function;
    struct call_edge *edge;
    struct totals at_entry;
    uint32_t return_address;
    uint32_t entry_sp;
    uint32_t base_sp;      /* entry_sp, moved along if the function changes stacks */
    uint32_t caller_bytes; /* the stack that the frame below had in use */
    uint32_t peak_bytes;
    bool is_tail;
};

/* A SPARC function that returns a structure skips a word after the delay slot. */
enum { RETURN_OFFSET = 8, STRUCTURE_RETURN_EXTRA = 4, NO_RETURN_ADDRESS = 1 };

static struct function only_unknown_code;
struct function *functions = &only_unknown_code;
unsigned function_count;
unsigned active_with_role[ROLES];
uint32_t peak_stack_bytes;

static struct frame *frames;
static unsigned depth, capacity;
static uint32_t current_sp;

bool add_function(uint32_t start, uint32_t end, enum role role)
{
    if (role >= ROLES || end <= start ||
        (function_count && start < functions[function_count - 1].end))
        return false;
    functions = g_renew(struct function, function_count ? functions : NULL, function_count + 2);
    functions[function_count++] = (struct function){.start = start, .end = end, .role = role};
    functions[function_count] = only_unknown_code;
    return true;
}

struct function *function_at(uint32_t address)
{
    unsigned low = 0, high = function_count;

    while (low < high) {
        unsigned middle = (low + high) / 2;

        if (address < functions[middle].start)
            high = middle;
        else if (address >= functions[middle].end)
            low = middle + 1;
        else
            return &functions[middle];
    }
    return &functions[function_count];
}

static uint32_t bytes_in_use(const struct frame *frame)
{
    return frame->base_sp > current_sp ? frame->base_sp - current_sp : 0;
}

static void push(struct function *function, struct call_edge *edge, uint32_t return_address,
                 bool is_tail)
{
    if (depth == capacity) {
        capacity = 2 * capacity + 64;
        frames = g_renew(struct frame, frames, capacity);
    }
    frames[depth] = (struct frame){
        .function = function,
        .edge = edge,
        .at_entry = totals,
        .return_address = return_address,
        .entry_sp = current_sp,
        .base_sp = current_sp,
        .caller_bytes = depth ? bytes_in_use(&frames[depth - 1]) : 0,
        .is_tail = is_tail,
    };
    depth++;
    function->activations++;
    active_with_role[function->role]++;
}

static void add_since(struct totals *sum, struct totals start)
{
    sum->instructions += totals.instructions - start.instructions;
    sum->cycles += totals.cycles - start.cycles;
}

static void pop(void)
{
    const struct frame *frame = &frames[--depth];
    struct function *function = frame->function;
    uint32_t *outer_peak = depth ? &frames[depth - 1].peak_bytes : &peak_stack_bytes;

    active_with_role[function->role]--;
    /* Under recursion the outermost activation covers the others. */
    if (!--function->activations) {
        add_since(&function->inclusive, frame->at_entry);
        if (frame->edge)
            add_since(&frame->edge->inclusive, frame->at_entry);
    }
    function->stack_bytes = MAX(function->stack_bytes, frame->peak_bytes);
    *outer_peak = MAX(*outer_peak, frame->caller_bytes + frame->peak_bytes);
}

void calls_unwind(unsigned to_depth)
{
    while (depth > to_depth)
        pop();
}

static struct call_edge *count_call(struct instruction *site, struct function *callee)
{
    struct call_edge *edge = site->edges;

    if (active_with_role[ROLE_IGNORED])
        return NULL;
    while (edge && edge->callee != callee)
        edge = edge->next;
    if (!edge) {
        edge = g_new(struct call_edge, 1);
        *edge = (struct call_edge){.next = site->edges, .callee = callee};
        site->edges = edge;
    }
    edge->calls++;
    callee->calls++;
    return edge;
}

static bool is_active_at_this_sp(const struct function *function)
{
    for (unsigned i = depth; i-- && frames[i].entry_sp == current_sp;)
        if (frames[i].function == function)
            return true;
    return false;
}

/* A cycle of tail calls uses no guest stack, and so it must not use ours. */
static void enter(struct instruction *site, struct function *callee, uint32_t return_address,
                  bool is_tail)
{
    struct call_edge *edge = count_call(site, callee);

    if (!callee->activations || !is_active_at_this_sp(callee))
        push(callee, edge, return_address, is_tail);
}

void calls_start(struct instruction *first, uint32_t sp)
{
    current_sp = sp;
    first->function->calls++;
    push(first->function, NULL, NO_RETURN_ADDRESS, false);
}

void calls_stack_moved(uint32_t sp, enum stack_effect effect)
{
    struct frame *top = &frames[depth - 1];

    if (effect == STACK_REPLACED && (sp < current_sp || sp > top->base_sp))
        top->base_sp = sp + bytes_in_use(top);
    current_sp = sp;
    top->peak_bytes = MAX(top->peak_bytes, bytes_in_use(top));
}

void calls_stack_stepped(int32_t bytes)
{
    calls_stack_moved(current_sp + bytes, STACK_STEPPED);
}

void calls_call(struct instruction *site, struct instruction *to)
{
    /* Position-independent code calls into its own function to learn its address. */
    if (to->function != site->function || to->address == to->function->start)
        enter(site, to->function, site->address + RETURN_OFFSET, false);
}

unsigned calls_trap(struct instruction *site, struct instruction *to)
{
    push(to->function, count_call(site, to->function), NO_RETURN_ADDRESS, false);
    return depth - 1;
}

static bool returns_to(uint32_t address)
{
    uint32_t offset = address - frames[depth - 1].return_address;
    bool was_tail = true;

    if (offset != 0 && offset != STRUCTURE_RETURN_EXTRA)
        return false;
    while (was_tail && depth > 1) {
        was_tail = frames[depth - 1].is_tail;
        pop();
    }
    return true;
}

static void drop_abandoned_frames(const struct function *resumed)
{
    /* Not current_sp: Linux moves the stack pointer around a signal handler with no instruction. */
    uint32_t sp = read_stack_pointer();

    while (depth > 1) {
        const struct frame *top = &frames[depth - 1];

        if (top->entry_sp > sp || (top->entry_sp == sp && top->function == resumed))
            break;
        pop();
    }
}

void calls_jump(struct instruction *site, struct instruction *to, bool is_tail_call)
{
    struct function *function = to->function;
    bool is_return = site->is.flow == FLOW_RETURN;
    bool ends_signal = !site->is.flow && to->address != site->address + 4;
    bool is_entry = to->address == function->start && !is_return && !ends_signal;

    if (function == site->function && !is_return && !(is_tail_call && is_entry))
        return;
    if (!is_entry && !returns_to(to->address) && (function->activations || is_return))
        drop_abandoned_frames(function);
    if (is_entry || !function->activations)
        enter(site, function, frames[depth - 1].return_address, true);
}
