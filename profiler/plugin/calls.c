/* See calls.h.  SPDX-License-Identifier: MIT

   A return is known by its address.  Any other way back into a caller, such as longjmp, is
   known by the stack pointer.  A function that makes a tail call stays on this stack until its
   callee returns. */
#include "calls.h"

#include <glib.h>

#include "cache.h"
#include "dataflow/secret.h"
#include "images.h"
#include "registers.h"
#include "settings.h"

struct frame {
    struct function *function;
    struct call_edge *edge;
    const struct instruction *site;
    struct totals at_entry;
    uint32_t return_address;
    uint32_t entry_sp;
    uint32_t base_sp;      /* entry_sp, moved along if the function changes stacks */
    uint32_t caller_bytes; /* the stack that the frame below had in use */
    uint32_t peak_bytes;
    unsigned floor; /* the depth of the innermost handler, which no return can go below */
    bool is_tail, is_interrupt;
    enum { STACK_FOLLOWED, STACK_FOLLOWED_IN_CALLS, STACK_UNKNOWN } stack;
};

/* A SPARC function that returns a structure skips a word after the delay slot. */
enum { RETURN_OFFSET = 8, STRUCTURE_RETURN_EXTRA = 4, NO_RETURN_ADDRESS = 1 };

/* A handler that begins no further than this below the stack pointer shares the stack. */
enum { LARGEST_HANDLER_FRAME = 4096 };

struct function functions[MOST_FUNCTIONS];
unsigned function_count = 1;
unsigned active_with_role[ROLES];
uint32_t peak_stack_bytes;

static struct frame *frames;
static unsigned depth, capacity;
static uint32_t current_sp, lowest_sp, highest_sp;
static struct totals in_interrupts;
static GHashTable *edges;

bool add_function(uint32_t start, uint32_t end, enum role role, unsigned checks)
{
    if (role >= ROLES || end < start || function_count == MOST_FUNCTIONS)
        return false;
    functions[function_count++] =
        (struct function){.start = start, .end = end, .role = role, .checks = checks};
    return true;
}

struct function *function_at(uint32_t address)
{
    const struct image *image = image_at(address);

    if (!image)
        return functions;
    unsigned low = image->functions.first, high = low + image->functions.count;

    while (low < high) {
        unsigned middle = (low + high) / 2;

        if (address < functions[middle].start)
            high = middle;
        else if (address >= functions[middle].end)
            low = middle + 1;
        else
            return &functions[middle];
    }
    return &functions[image->unnamed];
}

bool calls_are_watched(void)
{
    return !active_with_role[ROLE_IGNORED] && (!settings.watches || active_with_role[ROLE_WATCHED]);
}

unsigned calls_sites(uint32_t *addresses, unsigned most)
{
    unsigned count = 0;

    for (unsigned i = depth; i-- && frames[i].site && !frames[i].is_interrupt && count < most;) {
        unsigned first = 0;

        addresses[count] = frames[i].site->address;
        while (addresses[first] != addresses[count])
            first++;
        count += first == count;
    }
    return count;
}

unsigned calls_depth(void)
{
    return depth;
}

uint32_t calls_site_at(unsigned level, enum entry_kind *kind)
{
    const struct frame *frame = &frames[level];

    *kind = frame->is_interrupt ? BY_INTERRUPT : frame->floor == level + 1 ? BY_TRAP : BY_CALL;
    return frame->site->address;
}

uint32_t calls_lowest_sp(void)
{
    return lowest_sp;
}

static uint32_t bytes_in_use(const struct frame *frame)
{
    return frame->base_sp > current_sp ? frame->base_sp - current_sp : 0;
}

/* A clock that, once an interrupt is over, has not moved during it. */
static struct totals now(void)
{
    return (struct totals){totals.instructions - in_interrupts.instructions,
                           totals.cycles - in_interrupts.cycles};
}

static struct frame *push(struct function *function, struct call_edge *edge,
                          uint32_t return_address, bool is_tail)
{
    if (depth == capacity) {
        capacity = 2 * capacity + 64;
        frames = g_renew(struct frame, frames, capacity);
    }
    const struct frame *caller = depth ? &frames[depth - 1] : &(struct frame){.floor = 1};

    frames[depth] = (struct frame){
        .function = function,
        .edge = edge,
        .at_entry = now(),
        .return_address = return_address,
        .entry_sp = current_sp,
        .base_sp = current_sp,
        .caller_bytes = bytes_in_use(caller),
        .floor = caller->floor,
        .is_tail = is_tail,
        .stack = caller->stack,
    };
    function->activations++;
    active_with_role[function->role]++;
    if (function->role == ROLE_COLD) {
        cache_empty(&icache);
        cache_empty(&dcache);
    }
    return &frames[depth++];
}

static void add_since(struct totals *sum, struct totals start)
{
    sum->instructions += now().instructions - start.instructions;
    sum->cycles += now().cycles - start.cycles;
}

/* The functions that an interrupt stops are not active in it, so it may call them afresh. */
static void change_activations(int change)
{
    for (unsigned i = depth; i--;) {
        frames[i].function->activations += change;
        if (frames[i].is_interrupt)
            break;
    }
}

static void end_interrupt(const struct frame *frame)
{
    uint32_t bytes = frame->caller_bytes + frame->peak_bytes;

    for (unsigned i = 0; i < depth; i++)
        bytes += frames[i].caller_bytes;
    peak_stack_bytes = MAX(peak_stack_bytes, bytes);
    current_sp = frame->entry_sp;
    add_since(&in_interrupts, frame->at_entry);
    change_activations(+1);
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
    function->longest_call_cycles =
        MAX(function->longest_call_cycles, now().cycles - frame->at_entry.cycles);
    function->stack_bytes = MAX(function->stack_bytes, frame->peak_bytes);
    if (frame->is_interrupt)
        end_interrupt(frame);
    else
        *outer_peak = MAX(*outer_peak, frame->caller_bytes + frame->peak_bytes);
}

void calls_unwind(unsigned to_depth)
{
    while (depth > to_depth)
        pop();
}

static guint hash_edge(gconstpointer key)
{
    const struct call_edge *edge = key;

    return edge->site->address * 0x9E3779B1u + edge->callee->start;
}

static gboolean is_same_edge(gconstpointer first, gconstpointer second)
{
    const struct call_edge *a = first, *b = second;

    return a->site == b->site && a->callee == b->callee;
}

/* An indirect call may have thousands of callees, too many to search its list for. */
static __attribute__((noinline)) struct call_edge *find_edge(struct instruction *site,
                                                             struct function *callee)
{
    struct call_edge wanted = {.next = site->edges, .site = site, .callee = callee};

    if (!edges)
        edges = g_hash_table_new(hash_edge, is_same_edge);
    struct call_edge *edge = g_hash_table_lookup(edges, &wanted);

    if (!edge) {
        site->edges = edge = g_new(struct call_edge, 1);
        *edge = wanted;
        g_hash_table_add(edges, edge);
    }
    return edge;
}

static struct call_edge *count_call(struct instruction *site, struct function *callee)
{
    struct call_edge *edge = site->edges;

    if (active_with_role[ROLE_IGNORED])
        return NULL;
    if (!edge || edge->callee != callee)
        edge = find_edge(site, callee);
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
        push(callee, edge, return_address, is_tail)->site = site;
}

void calls_start(struct instruction *first, uint32_t sp)
{
    current_sp = lowest_sp = highest_sp = sp;
    first->function->calls++;
    push(first->function, NULL, NO_RETURN_ADDRESS, false);
}

static void move_stack(uint32_t sp, enum stack_effect effect)
{
    struct frame *top = &frames[depth - 1];

    if (effect == STACK_REPLACED && (sp < current_sp || sp > top->base_sp))
        top->base_sp = sp + bytes_in_use(top);
    if (effect == STACK_REPLACED && (sp < lowest_sp || sp > highest_sp))
        lowest_sp = highest_sp = sp;
    lowest_sp = MIN(lowest_sp, sp);
    current_sp = sp;
    top->peak_bytes = MAX(top->peak_bytes, bytes_in_use(top));
}

/* A handler moves between windows, whose stack pointers are not in use. */
bool calls_stack_moved(uint32_t sp, enum stack_effect effect)
{
    uint32_t before = current_sp, limit = settings.stack_limit;

    if (frames[depth - 1].stack != STACK_FOLLOWED)
        return false;
    move_stack(sp, effect);
    return sp < limit && before >= limit && effect != STACK_REPLACED;
}

bool calls_stack_stepped(int32_t bytes)
{
    return calls_stack_moved(current_sp + bytes, STACK_STEPPED);
}

void calls_call(struct instruction *site, struct instruction *to)
{
    bool leaves_handler = frames[depth - 1].stack == STACK_FOLLOWED_IN_CALLS;
    unsigned before = depth;

    /* Position-independent code calls into its own function to learn its address. */
    if (to->function == site->function && to->address != to->function->start)
        return;
    /* By the time of a call, an interrupt's handler has a proper stack. */
    if (leaves_handler) {
        uint32_t sp = read_stack_pointer();

        move_stack(sp, current_sp - sp <= LARGEST_HANDLER_FRAME ? STACK_ADJUSTED : STACK_REPLACED);
    }
    enter(site, to->function, site->address + RETURN_OFFSET, false);
    if (leaves_handler && depth > before)
        frames[depth - 1].stack = STACK_FOLLOWED;
}

unsigned calls_trap(struct instruction *site, struct instruction *to)
{
    struct frame *frame =
        push(to->function, count_call(site, to->function), NO_RETURN_ADDRESS, false);

    frame->site = site;
    frame->floor = depth;
    frame->stack = STACK_UNKNOWN;
    return depth - 1;
}

unsigned calls_interrupt(struct instruction *interrupted, struct instruction *to)
{
    change_activations(-1);
    struct frame *frame = push(to->function, NULL, NO_RETURN_ADDRESS, false);

    to->function->calls += !active_with_role[ROLE_IGNORED];
    frame->floor = depth;
    frame->site = interrupted;
    frame->is_interrupt = true;
    frame->stack = STACK_FOLLOWED_IN_CALLS;
    return depth - 1;
}

static bool can_return(void)
{
    return depth > frames[depth - 1].floor;
}

static bool returns_to(uint32_t address)
{
    uint32_t offset = address - frames[depth - 1].return_address;
    bool was_tail = true;

    if (offset != 0 && offset != STRUCTURE_RETURN_EXTRA)
        return false;
    while (was_tail && can_return()) {
        was_tail = frames[depth - 1].is_tail;
        if (frames[depth - 1].function->checks)
            secret_after_return(frames[depth - 1].function);
        pop();
    }
    return true;
}

static void drop_abandoned_frames(const struct function *resumed)
{
    /* Not current_sp: Linux moves the stack pointer around a signal handler with no instruction. */
    uint32_t sp = read_stack_pointer();

    while (can_return()) {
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
