/* What SPARC V8 instructions do to data.  SPDX-License-Identifier: MIT */
#include "../sparc.h"
#include "operation.h"

struct operands {
    unsigned op3, rd, rs1, second;
};

/* The instructions of <libaes/marks.h>: these three, with %g0 as the result. */
static bool describe_mark(struct operation *op, struct operands x)
{
    if (x.rd || (x.op3 != ORN && x.op3 != ANDN && x.op3 != XNOR))
        return false;
    uses(op,
         x.op3 == ORN    ? DO_MARK_SECRET
         : x.op3 == ANDN ? DO_MARK_PUBLIC
                         : DO_MARK_REGISTER_PUBLIC,
         x.rs1, x.second);
    return true;
}

static void describe_arithmetic(struct operation *op, struct operands x)
{
    static const uint8_t actions[SETS_FLAGS] = {
        [ADD] = DO_ADD,      [AND] = DO_AND,       [OR] = DO_OR,         [XOR] = DO_XOR,
        [SUB] = DO_SUBTRACT, [ANDN] = DO_AND,      [ORN] = DO_OR,        [XNOR] = DO_XOR,
        [ADDX] = DO_ADD,     [SUBX] = DO_SUBTRACT, [UMUL] = DO_MULTIPLY, [SMUL] = DO_MULTIPLY,
        [UDIV] = DO_DIVIDE,  [SDIV] = DO_DIVIDE};
    unsigned basic = x.op3 & ~SETS_FLAGS;

    computes(op, actions[basic], x.rd, x.rs1, x.second);
    op->sets_flags = x.op3 & SETS_FLAGS;
    op->inverts_second = basic >= ANDN && basic <= XNOR;
    if (basic == ADDX || basic == SUBX)
        takes(op, FLAGS);
    else if (op->action == DO_DIVIDE)
        takes(op, LOW);
    else if (op->action == DO_MULTIPLY)
        gives(op, LOW);
}

/* SIZE is as in an opcode: 2 for a double, 3 for a quad, and less for one register. */
static void use_float(struct operation *op, void (*use)(struct operation *, unsigned), unsigned reg,
                      unsigned size)
{
    use(op, FLOAT + reg);
    if (size == 2)
        use(op, FLOAT + (reg | 1));
}

static void describe_float(struct operation *op, uint32_t word, struct operands x)
{
    enum { FSMULD = 0x69 };
    unsigned opf = field(word, 5, 9), size = opf & 3;
    unsigned result_size = opf >= FIRST_CONVERSION ? opf >> 2 & 3 : opf == FSMULD ? 2 : size;
    bool is_slow = (opf >= FSQRTS && opf <= FSQRTQ) || (opf >= FDIVS && opf <= FDIVQ);

    if (size == 3 || result_size == 3)
        return;
    op->action = is_slow ? DO_DIVIDE : opf <= FABSS ? DO_COPY : DO_MIX;
    use_float(op, takes, field(word, 0, 5), size);
    if (opf >= FADDS && opf < FIRST_CONVERSION)
        use_float(op, takes, x.rs1, size);
    if (x.op3 == FPOP2)
        gives(op, FLOAT_FLAGS);
    else
        use_float(op, gives, x.rd, result_size);
}

static void describe_integer(struct operation *op, uint32_t word, struct operands x)
{
    switch (x.op3) {
    case ADD ... TADDCC - 1:
        describe_arithmetic(op, x);
        break;
    case TADDCC ... MULSCC:
        computes(op, DO_MIX, x.rd, x.rs1, x.second);
        op->sets_flags = true;
        if (x.op3 == MULSCC) {
            takes(op, FLAGS);
            takes(op, LOW);
            gives(op, LOW);
        }
        break;
    case SLL ... SRA:
        computes(op, DO_SHIFT_LEFT + x.op3 - SLL, x.rd, x.rs1, x.second);
        break;
    case RDY ... RDTBR:
        computes(op, DO_COPY, x.rd, x.op3 == RDY && !x.rs1 ? LOW : 0, 0);
        if (x.op3 == RDPSR)
            op->action = DO_READ_STATUS, op->inputs[0] = FLAGS;
        break;
    case WRY:
        computes(op, x.rd ? DO_UNKNOWN : DO_XOR, LOW, x.rs1, x.second);
        break;
    case WRPSR:
        computes(op, DO_WRITE_STATUS, FLAGS, x.rs1, x.second);
        break;
    case FPOP1:
    case FPOP2:
        describe_float(op, word, x);
        break;
    case JMPL:
    case RETT:
        computes(op, DO_JUMP, x.op3 == JMPL ? x.rd : 0, x.rs1, x.second);
        break;
    case TICC:
        op->action = DO_BRANCH_ON_FLAGS;
        op->relation = field(word, 25, 3);
        takes(op, FLAGS);
        break;
    case FLUSH:
        uses(op, DO_TOUCH, x.rs1, x.second);
        break;
    case SAVE:
    case RESTORE:
        computes(op, DO_ADD, x.rd, x.rs1, x.second);
        break;
    default:
        uses(op, DO_UNKNOWN, x.rs1, x.second);
    }
}

/* The others are a LEON's registers and cache arrays. */
static bool is_memory_space(unsigned asi)
{
    enum { FORCED_MISS = 1, USER_CODE = 8, SUPERVISOR_DATA = 0x0b, NO_MMU = 0x1c };

    return asi == FORCED_MISS || (asi >= USER_CODE && asi <= SUPERVISOR_DATA) || asi == NO_MMU;
}

static void describe_memory(struct operation *op, uint32_t word, struct operands x)
{
    static const uint8_t sizes[] = {4, 1, 2, 4};
    enum { IS_SIGNED = 0x08, HAS_SPACE = 0x10 };
    unsigned basic = x.op3 & 0x0f, data = x.rd;
    bool is_double = basic == LDD || basic == STD;

    op->bytes = sizes[basic & 3];
    if (x.op3 == CASA) {
        /* What memory holds afterwards depends on all three words. */
        computes(op, DO_EXCHANGE, x.rd, x.rs1, 0);
        takes(op, x.rd);
        takes(op, x.second);
        return;
    }
    if (basic == LDSTUB || basic == SWAP) {
        computes(op, DO_EXCHANGE, x.rd, x.rs1, x.second);
        takes(op, basic == SWAP ? x.rd : 0);
        return;
    }
    if (x.op3 & IS_FLOAT) {
        /* The others move the unit's status, which holds no data. */
        data = is_double || op->bytes == 4 ? FLOAT + x.rd : 0;
        op->bytes = 4;
    } else if (x.op3 & HAS_SPACE && !is_memory_space(field(word, 5, 8))) {
        if (basic & IS_STORE)
            uses(op, DO_UNKNOWN, x.rd, x.rs1);
        else
            computes(op, DO_TOUCH, x.rd, x.rs1, x.second);
        return;
    }
    uses(op,
         basic & IS_STORE    ? DO_STORE
         : basic & IS_SIGNED ? DO_LOAD_SIGNED
                             : DO_LOAD,
         x.rs1, x.second);
    for (unsigned i = 0; i <= is_double; i++)
        (basic & IS_STORE ? takes : gives)(op, is_double ? (data & ~1) + i : data);
}

static void describe_branch(struct operation *op, uint32_t word)
{
    op->relation = field(word, 25, 3);
    if (field(word, 22, 3) == OP2_BICC) {
        op->action = DO_BRANCH_ON_FLAGS;
        takes(op, FLAGS);
    } else if (field(word, 22, 3) == OP2_FBFCC) {
        op->action = DO_JUMP;
        takes(op, op->relation ? FLOAT_FLAGS : 0);
    }
}

void describe_sparc(struct operation *op, uint32_t word)
{
    struct operands x = {field(word, 19, 6), field(word, 25, 5), field(word, 14, 5),
                         field(word, 13, 1) ? constant(op, signed_field(word, 13))
                                            : field(word, 0, 5)};

    switch (field(word, 30, 2)) {
    case 0:
        if (field(word, 22, 3) == OP2_SETHI)
            computes(op, DO_OR, x.rd, 0, constant(op, word << 10));
        else
            describe_branch(op, word);
        break;
    case 1:
        op->action = DO_JUMP;
        gives(op, O7);
        break;
    case 2:
        if (aes_ise_in_sparc_space(word))
            describe_extension(op, aes_ise_decode_sparc(word));
        else if (!describe_mark(op, x))
            describe_integer(op, word, x);
        break;
    default:
        describe_memory(op, word, x);
    }
}
