/* What the plugin knows and counts about the instruction at one address.
   SPDX-License-Identifier: MIT */
#ifndef INSTRUCTION_H
#define INSTRUCTION_H

#include <stdbool.h>
#include <stdint.h>

#include "aes_ise/decode.h"

/* Why an instruction took more than its one cycle.  The names are those of the report. */
#define EACH_CAUSE(X)                                                                              \
    X(LOAD_USE, "load_use")                                                                        \
    X(MEMORY, "memory")                                                                            \
    X(WRITE_BUFFER, "write_buffer")                                                                \
    X(BRANCH, "branch")                                                                            \
    X(MULTIPLY_DIVIDE, "multiply_divide")                                                          \
    X(UNIT, "unit")                                                                                \
    X(FLOAT, "float")                                                                              \
    X(TRAP, "trap")                                                                                \
    X(ICACHE, "icache")                                                                            \
    X(DCACHE, "dcache")

/* Instructions that cost the same: the name in a model's cost table, and the cause that is blamed
   for extra issue cycles and for a late result. */
#define EACH_KIND(X)                                                                               \
    X(PLAIN, "plain", UNIT, UNIT)                                                                  \
    X(LOAD, "load", MEMORY, LOAD_USE)                                                              \
    X(LOAD_DOUBLE, "load_double", MEMORY, LOAD_USE)                                                \
    X(STORE, "store", MEMORY, MEMORY)                                                              \
    X(STORE_DOUBLE, "store_double", MEMORY, MEMORY)                                                \
    X(ATOMIC, "atomic", MEMORY, LOAD_USE)                                                          \
    X(MULTIPLY, "multiply", MULTIPLY_DIVIDE, MULTIPLY_DIVIDE)                                      \
    X(MULTIPLY_HILO, "multiply_hilo", MULTIPLY_DIVIDE, MULTIPLY_DIVIDE)                            \
    X(ACCUMULATE, "accumulate", MULTIPLY_DIVIDE, MULTIPLY_DIVIDE)                                  \
    X(READ_HILO, "read_hilo", MULTIPLY_DIVIDE, MULTIPLY_DIVIDE)                                    \
    X(DIVIDE, "divide", MULTIPLY_DIVIDE, MULTIPLY_DIVIDE)                                          \
    X(FLOAT, "float", FLOAT, FLOAT)                                                                \
    X(FLOAT_DIVIDE, "float_divide", FLOAT, FLOAT)                                                  \
    X(FLOAT_ROOT, "float_root", FLOAT, FLOAT)

#define AS_CAUSE(name, ...) CAUSE_##name,
#define AS_KIND(name, ...) KIND_##name,
enum cause { EACH_CAUSE(AS_CAUSE) CAUSES };
enum kind { EACH_KIND(AS_KIND) KINDS };

/* Every flow but the first has a delay slot. */
enum flow { FLOW_NEXT, FLOW_BRANCH, FLOW_CALL, FLOW_JUMP, FLOW_RETURN };
enum annul { ANNUL_NEVER, ANNUL_IF_UNTAKEN, ANNUL_ALWAYS };
enum window { WINDOW_SAME, WINDOW_SAVE, WINDOW_RESTORE, WINDOW_FLUSH };

/* A step is by a constant, so the new stack pointer need not be read. */
enum stack_effect { STACK_SAME, STACK_STEPPED, STACK_ADJUSTED, STACK_REPLACED };

/* Numbers from 0 are the integer registers.  The multiplier stands for MIPS's HI and LO too. */
enum {
    REG_FLOAT = 32,
    REG_FLAGS = 64,
    REG_MULTIPLIER_FLAGS, /* flags that no branch may guess about */
    REG_Y,
    REG_MULTIPLIER,
    REGISTERS
};

struct source {
    uint8_t reg;
    uint8_t slack; /* cycles after issue at which it is read */
};

struct result {
    uint8_t reg;
    uint8_t cause;
    uint16_t latency;
};

struct decoded {
    bool is_straight; /* leaves the flow, the stack and the window alone */
    bool is_simple;   /* only its registers and issue cycles matter to the pipeline */
    uint8_t kind, flow, annul, window, stack_effect;
    uint8_t issue_cause, source_count, result_count;
    uint16_t issue_cycles, buffer_cycles;
    uint16_t hold_cycles; /* for which its unit freezes the pipeline */
    struct source sources[5];
    struct result results[5];
    bool accesses_memory;
    bool is_predicted;   /* a branch that does not wait for the flags */
    bool refetches;      /* a jump whose target is known only after its slot has been fetched */
    bool needs_operands; /* a branch whose two ways lead to the same place */
    bool probes_first;   /* QEMU reads a byte before the word that the CPU reads */
    bool is_conditional; /* with a known target */
    bool writes_link;    /* in a call's delay slot, this makes it a tail call */
    bool ends_trap, may_halt;
    int16_t stack_step;
    uint32_t target;
    const aes_ise_insn *extension;
};

struct instruction {
    struct instruction *following; /* at the next address */
    struct shortcut *shortcut;     /* that starts here */
    uint64_t count;
    struct decoded is;
    struct operation *operation; /* worked out only if it is needed */
    struct function *function;
    uint32_t address, word;

    /* Noted while it runs, and used when it retires. */
    bool operands_say_taken, has_accessed, has_missed;
    uint32_t data_address;

    uint64_t paired; /* times that it issued in the cycle of the one before */
    uint64_t stalls[CAUSES];
    struct call_edge *edges; /* the latest first */
};

/* Changes when the program rewrites an instruction that it has run. */
extern unsigned code_version;

/* The one record for ADDRESS, so that memory depends on the code and not on the run. */
struct instruction *instruction_at(uint32_t address, uint32_t word);
void for_each_instruction(void (*visit)(const struct instruction *));
uint64_t cycles_of(const struct instruction *);

/* For the decoders.  set_kind() comes before writes(). */
void decode_sparc(struct decoded *, uint32_t address, uint32_t word);
void decode_mips(struct decoded *, uint32_t address, uint32_t word);
void decode_extension(struct decoded *, aes_ise_decoded fields);
void set_kind(struct decoded *, enum kind);
void reads(struct decoded *, unsigned reg);
void reads_late(struct decoded *, unsigned reg, unsigned slack);
void writes(struct decoded *, unsigned reg);
void writes_after(struct decoded *, unsigned reg, unsigned latency, enum cause);
void occupies_multiplier(struct decoded *);

/* From the registers, and so only at the start of a block. */
bool sparc_branch_is_taken(uint32_t word);
bool mips_branch_is_taken(uint32_t word);

static inline unsigned field(uint32_t word, unsigned lowest, unsigned width)
{
    return word >> lowest & ((1u << width) - 1);
}

static inline int32_t signed_field(uint32_t word, unsigned width)
{
    return (int32_t)(word << (32 - width)) >> (32 - width);
}

#endif
