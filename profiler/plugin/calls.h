/* Functions, and a shadow of the guest's call stack for inclusive figures.
   SPDX-License-Identifier: MIT */
#ifndef CALLS_H
#define CALLS_H

#include "pipeline.h"

/* A role holds while the function is on the stack, and so for its callees too. */
enum role {
    ROLE_NONE,
    ROLE_WATCHED, /* if any function is, only these are traced */
    ROLE_IGNORED, /* neither counted nor traced */
    ROLE_COLD,    /* starts with empty caches */
    ROLES
};

/* What `aes-ise leak` does each time that a function returns. */
enum check { LEAVES_NO_RESIDUE = 1, RETURNS_SECRET_BYTE = 2 };

struct function {
    uint32_t start, end;
    enum role role;
    uint8_t checks;
    bool has_returned; /* known only if it has a check */
    unsigned activations;
    uint64_t calls;
    struct totals inclusive;
    uint64_t longest_call_cycles;
    uint32_t stack_bytes;
};

/* The calls from one instruction to one function. */
struct call_edge {
    struct call_edge *next;
    const struct instruction *site;
    struct function *callee;
    uint64_t calls;
    struct totals inclusive;
};

/* The first is for code that no symbol covers.  They must not move when a library adds more, and
   room that is not used costs no memory. */
enum { MOST_FUNCTIONS = 1 << 20 };
extern struct function functions[MOST_FUNCTIONS];
extern unsigned function_count;
extern unsigned active_with_role[ROLES];
extern uint32_t peak_stack_bytes;

/* Add those of an image by rising address, before its code runs. */
bool add_function(uint32_t start, uint32_t end, enum role, unsigned checks);
struct function *function_at(uint32_t address);

/* Whether the roles leave the running code in. */
bool calls_are_watched(void);

/* The calls that led here, innermost first, and each only once.  Returns how many. */
unsigned calls_sites(uint32_t *addresses, unsigned most);

/* The whole stack, through interrupts too.  Level 0 is the entry point, which has no site. */
enum entry_kind { BY_CALL, BY_TRAP, BY_INTERRUPT };
unsigned calls_depth(void);
uint32_t calls_site_at(unsigned level, enum entry_kind *);

/* How far down the current stack has ever been used. */
uint32_t calls_lowest_sp(void);

void calls_start(struct instruction *first, uint32_t sp);
void calls_call(struct instruction *site, struct instruction *to);
void calls_jump(struct instruction *site, struct instruction *to, bool is_tail_call);

/* These return whether the stack has just grown past its limit. */
bool calls_stack_moved(uint32_t sp, enum stack_effect);
bool calls_stack_stepped(int32_t bytes);

/* These return the depth to give to calls_unwind() when the handler is done.  A trap counts as a
   call from SITE, but an interrupt counts towards no function that it interrupts. */
unsigned calls_trap(struct instruction *site, struct instruction *to);
unsigned calls_interrupt(struct instruction *interrupted, struct instruction *to);
void calls_unwind(unsigned depth);

#endif
