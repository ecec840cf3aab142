/* What an instruction does to data, in terms that both CPUs share.  SPDX-License-Identifier: MIT */
#ifndef OPERATION_H
#define OPERATION_H

#include "../instruction.h"

/* Where data can be.  Numbers from 0 are the integer registers. */
enum place {
    FLOAT = 32,
    FLOAT_HIGH = 64, /* the upper halves of MIPS's 64-bit registers */
    FLOAT_FLAGS = 96,
    FLAGS = FLOAT_FLAGS + 8,
    LOW, /* LO, or SPARC's Y */
    HIGH,
    PLACES,
    IMMEDIATE = PLACES
};

/* Tests of two words, numbered as SPARC's conditions are. */
enum relation {
    NEVER_HOLDS,
    EQUAL,
    AT_MOST,
    LESS,
    AT_MOST_UNSIGNED,
    LESS_UNSIGNED,
    NEGATIVE,
    OVERFLOWS
};

enum action {
    DO_UNKNOWN,
    DO_MIX, /* any bit of an input may reach any bit of an output */
    DO_MULTIPLY,
    DO_DIVIDE,
    DO_COPY, /* each input to its output */
    DO_AND,
    DO_OR,
    DO_XOR,
    DO_ADD, /* a third input has the carry */
    DO_SUBTRACT,
    DO_SHIFT_LEFT,
    DO_SHIFT_RIGHT,
    DO_SHIFT_SIGNED,
    DO_ROTATE_RIGHT,
    DO_EXTRACT,
    DO_INSERT, /* into the second input */
    DO_EXTEND_SIGN,
    DO_SWAP_BYTES,
    DO_COMPARE,
    DO_SELECT, /* by the first input, between the old and new value of each output */
    DO_READ_STATUS,
    DO_WRITE_STATUS,
    DO_UNIT, /* rs1, rs2, their odd registers, and rd */

    DO_JUMP, /* where any input says */
    DO_BRANCH_ON_FLAGS,
    DO_BRANCH_ON_RELATION,

    DO_MARK_SECRET,
    DO_MARK_PUBLIC,
    DO_MARK_REGISTER_PUBLIC,

    /* The first two inputs add up to an address, and any others are data. */
    DO_TOUCH,
    DO_LOAD,
    DO_LOAD_SIGNED,
    DO_LOAD_LEFT,
    DO_LOAD_RIGHT,
    DO_STORE,
    DO_STORE_LEFT,
    DO_STORE_RIGHT,
    DO_EXCHANGE
};

enum { MOST_INPUTS = 6, MOST_OUTPUTS = 3 };

struct operation {
    uint8_t action, relation;
    uint8_t bytes;         /* of each word in memory, or of the number to extend */
    uint8_t lowest, width; /* of the field to extract or insert */
    bool sets_flags, inverts_second;
    uint8_t input_count, output_count;
    uint8_t inputs[MOST_INPUTS], outputs[MOST_OUTPUTS];
    uint32_t immediate;
    aes_ise_decoded extension;
};

/* Only while INSN is about to run. */
const struct operation *operation_of(struct instruction *insn);
uint32_t input_value(const struct operation *, unsigned index);

/* Floating-point registers and flags read as 0. */
uint32_t value_at(unsigned place);

/* For the decoders. */
void describe_sparc(struct operation *, uint32_t word);
void describe_mips(struct operation *, uint32_t word);
void describe_extension(struct operation *, aes_ise_decoded);
void takes(struct operation *, unsigned place);
void gives(struct operation *, unsigned place);
unsigned constant(struct operation *, uint32_t value);
void computes(struct operation *, enum action, unsigned output, unsigned first, unsigned second);
void uses(struct operation *, enum action, unsigned first, unsigned second);

#endif
