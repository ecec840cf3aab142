/* SPARC V8 instructions: their registers, cost and flow.  SPDX-License-Identifier: MIT */
#include "instruction.h"
#include "registers.h"
#include "settings.h"
#include "sparc.h"

struct operands {
    unsigned op3, rd, rs1, rs2; /* rs2 is 0 in place of an immediate */
};

bool sparc_branch_is_taken(uint32_t word)
{
    uint32_t psr = read_register(SPARC_PSR);
    bool n = field(psr, 23, 1), z = field(psr, 22, 1), v = field(psr, 21, 1), c = field(psr, 20, 1);
    const bool holds[8] = {false, z, z || n != v, n != v, c || z, c, n, v};

    return holds[field(word, 25, 3)] != field(word, 28, 1);
}

static void writes_integer(struct decoded *is, unsigned rd)
{
    writes(is, rd);
    is->writes_link |= rd == O7;
    if (rd == SP)
        is->stack_effect = STACK_REPLACED;
}

static void writes_flags(struct decoded *is)
{
    if (is->issue_cycles > 1)
        writes(is, REG_MULTIPLIER_FLAGS);
    else
        writes_after(is, REG_FLAGS, 1 + settings.flags_delay, CAUSE_BRANCH);
}

static void writes_y(struct decoded *is)
{
    writes_after(is, REG_Y, is->issue_cycles + settings.y_delay, CAUSE_MULTIPLY_DIVIDE);
}

static void decode_branch(struct decoded *is, uint32_t address, uint32_t word)
{
    unsigned condition = field(word, 25, 4);

    is->flow = FLOW_BRANCH;
    is->target = address + 4 * signed_field(word, 22);
    is->is_conditional = condition != NEVER && condition != ALWAYS;
    if (field(word, 29, 1))
        is->annul = is->is_conditional ? ANNUL_IF_UNTAKEN : ANNUL_ALWAYS;
    if (!is->is_conditional || field(word, 22, 3) != OP2_BICC)
        return;
    reads(is, REG_MULTIPLIER_FLAGS);
    is->needs_operands = is->target == address + 8;
    is->is_predicted = settings.predicts_branches;
    if (settings.holds_branches)
        reads(is, REG_FLAGS);
}

static void decode_memory(struct decoded *is, struct operands op)
{
    unsigned basic = op.op3 & 0x0f, rd = op.rd + (op.op3 & IS_FLOAT ? REG_FLOAT : 0);

    reads(is, op.rs1);
    reads(is, op.rs2);
    if (op.op3 == CASA || basic == LDSTUB || basic == SWAP) {
        set_kind(is, KIND_ATOMIC);
        if (basic != LDSTUB)
            reads_late(is, op.rd, 1);
        writes_integer(is, op.rd);
    } else if (basic == STD) {
        set_kind(is, KIND_STORE_DOUBLE);
        reads_late(is, rd & ~1, 1);
        reads_late(is, rd | 1, 2);
    } else if (basic & IS_STORE) {
        set_kind(is, KIND_STORE);
        reads_late(is, rd, 1);
    } else if (basic == LDD) {
        set_kind(is, KIND_LOAD_DOUBLE);
        writes_integer(is, rd & ~1);
        writes_after(is, rd | 1, settings.costs[KIND_LOAD_DOUBLE].latency + 1, CAUSE_LOAD_USE);
    } else {
        set_kind(is, KIND_LOAD);
        writes_integer(is, rd);
    }
}

static void reads_float(struct decoded *is, unsigned reg, bool is_double)
{
    reads(is, REG_FLOAT + reg);
    if (is_double)
        reads(is, REG_FLOAT + (reg | 1));
}

static void decode_float(struct decoded *is, uint32_t word)
{
    unsigned opf = field(word, 5, 9);
    bool is_double = (opf & 3) == 2;

    if (opf >= FSQRTS && opf <= FSQRTQ)
        set_kind(is, KIND_FLOAT_ROOT);
    else if (opf >= FDIVS && opf <= FDIVQ)
        set_kind(is, KIND_FLOAT_DIVIDE);
    else if (opf > FABSS)
        set_kind(is, KIND_FLOAT);
    reads_float(is, field(word, 0, 5), is_double);
    if (opf >= FADDS && opf < FIRST_CONVERSION)
        reads_float(is, field(word, 14, 5), is_double);
}

static void decode_arithmetic(struct decoded *is, struct operands op)
{
    unsigned basic = op.op3 < TADDCC ? op.op3 & ~SETS_FLAGS : op.op3;

    if (basic == UMUL || basic == SMUL) {
        set_kind(is, KIND_MULTIPLY);
    } else if (basic == UDIV || basic == SDIV) {
        set_kind(is, KIND_DIVIDE);
        occupies_multiplier(is);
        reads(is, REG_Y);
    } else if ((basic == ADDX || basic == SUBX) && settings.holds_carry) {
        reads(is, REG_FLAGS);
    }
    writes_integer(is, op.rd);
    if (is->kind == KIND_MULTIPLY || op.op3 == MULSCC)
        writes_y(is);
    if (op.op3 >= SETS_FLAGS && op.op3 <= MULSCC)
        writes_flags(is);
}

static void decode_trap(struct decoded *is, uint32_t word, struct operands op)
{
    bool is_constant = field(word, 25, 4) == ALWAYS && !op.rs1 && !op.rs2;
    unsigned number = field(word, 0, 7);

    if (field(word, 25, 3) && (settings.holds_branches || settings.predicts_branches))
        reads(is, REG_FLAGS);
    is->may_halt = is_constant && number == TRAP_HALT;
    if (is_constant && number == TRAP_FLUSH_WINDOWS)
        is->window = WINDOW_FLUSH;
}

static void decode_integer(struct decoded *is, uint32_t word, struct operands op)
{
    if (op.op3 < RDY || op.op3 > RDTBR) {
        reads(is, op.rs1);
        reads(is, op.rs2);
    }
    switch (op.op3) {
    case JMPL:
        is->refetches = true;
        writes(is, op.rd);
        is->flow = op.rd == O7 ? FLOW_CALL : op.rs1 == O7 || op.rs1 == I7 ? FLOW_RETURN : FLOW_JUMP;
        break;
    case RDPSR:
        if (settings.holds_psr)
            reads(is, REG_FLAGS);
        writes_integer(is, op.rd);
        break;
    case RETT:
        is->ends_trap = true;
        break;
    case TICC:
        decode_trap(is, word, op);
        break;
    case SAVE:
    case RESTORE:
        writes(is, op.rd);
        is->window = op.op3 == SAVE ? WINDOW_SAVE : WINDOW_RESTORE;
        is->writes_link = op.op3 == RESTORE;
        is->stack_effect = STACK_REPLACED;
        break;
    case WRY:
        if (!op.rd)
            writes_y(is);
        break;
    case WRPSR ... WRTBR:
    case FLUSH:
        break;
    default:
        decode_arithmetic(is, op);
    }
    if (op.rd == SP && op.rs1 == SP && (op.op3 == SAVE || op.op3 == ADD || op.op3 == SUB)) {
        is->stack_effect = op.rs2 ? STACK_ADJUSTED : STACK_STEPPED;
        if (field(word, 13, 1))
            is->stack_step = signed_field(word, 13) * (op.op3 == SUB ? -1 : 1);
    }
}

void decode_sparc(struct decoded *is, uint32_t address, uint32_t word)
{
    struct operands op = {field(word, 19, 6), field(word, 25, 5), field(word, 14, 5),
                          field(word, 13, 1) ? 0 : field(word, 0, 5)};

    switch (field(word, 30, 2)) {
    case 0:
        if (field(word, 22, 3) == OP2_SETHI)
            writes_integer(is, op.rd);
        else if (field(word, 22, 3) == OP2_BICC || field(word, 22, 3) == OP2_FBFCC)
            decode_branch(is, address, word);
        break;
    case 1:
        is->flow = FLOW_CALL;
        is->target = address + (word << 2);
        writes(is, O7);
        break;
    case 2:
        if (aes_ise_in_sparc_space(word))
            decode_extension(is, aes_ise_decode_sparc(word));
        else if (op.op3 == FPOP1 || op.op3 == FPOP2)
            decode_float(is, word);
        else
            decode_integer(is, word, op);
        break;
    default:
        decode_memory(is, op);
    }
}
