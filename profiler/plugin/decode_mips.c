/* MIPS32r2 instructions: their registers, cost and flow.  SPDX-License-Identifier: MIT */
#include "mips.h"
#include "registers.h"

static void writes_integer(struct decoded *is, unsigned reg)
{
    writes(is, reg);
    is->writes_link = reg == RA;
    if (reg == SP)
        is->stack_effect = STACK_REPLACED;
}

static void computes(struct decoded *is, unsigned result, unsigned first, unsigned second)
{
    reads(is, first);
    reads(is, second);
    writes_integer(is, result);
}

static void uses_multiplier(struct decoded *is, enum kind kind, unsigned rd, struct operands op)
{
    set_kind(is, kind);
    computes(is, rd, op.rs, op.rt);
    occupies_multiplier(is);
}

static void branches(struct decoded *is, uint32_t address, uint32_t word, bool is_likely)
{
    is->flow = FLOW_BRANCH;
    is->is_conditional = true;
    is->target = address + 4 + 4 * signed_field(word, 16);
    is->annul = is_likely ? ANNUL_IF_UNTAKEN : ANNUL_NEVER;
    is->needs_operands = is_likely && is->target == address + 8;
}

bool mips_branch_is_taken(uint32_t word)
{
    enum { FIRST_FLAG = 23, OTHER_FLAGS = 24 };
    unsigned opcode = field(word, 26, 6), flag = field(word, 18, 3);
    int32_t rs = read_register(field(word, 21, 5)), rt = read_register(field(word, 16, 5));

    /* In each pair of opposite branches, the lowest bit of the opcode or of rt tells them apart. */
    if (opcode == COP1)
        return field(read_register(MIPS_FCSR), flag ? OTHER_FLAGS + flag : FIRST_FLAG, 1) ==
               field(word, 16, 1);
    if (opcode == REGIMM)
        return (rs < 0) != field(word, 16, 1);
    return (opcode & 2 ? rs <= 0 : rs == rt) != (opcode & 1);
}

static void decode_special(struct decoded *is, struct operands op)
{
    switch (op.function) {
    case SLL:
    case SRL:
    case SRA:
        computes(is, op.rd, op.rt, 0);
        break;
    case MOVCI:
        computes(is, op.rd, op.rs, REG_FLAGS);
        break;
    case JR:
    case JALR:
        computes(is, op.rd, op.rs, 0);
        is->flow = op.rd ? FLOW_CALL : op.rs == RA ? FLOW_RETURN : FLOW_JUMP;
        break;
    case SYSCALL ... SYNC:
        break;
    case MFHI:
    case MFLO:
        set_kind(is, KIND_READ_HILO);
        computes(is, op.rd, REG_MULTIPLIER, 0);
        break;
    case MTHI:
    case MTLO:
        uses_multiplier(is, KIND_PLAIN, 0, op);
        break;
    case MULT ... MULTU:
        uses_multiplier(is, KIND_MULTIPLY_HILO, 0, op);
        break;
    case DIV ... DIVU:
        uses_multiplier(is, KIND_DIVIDE, 0, op);
        break;
    case TGE ... TNE:
        computes(is, 0, op.rs, op.rt);
        break;
    default:
        computes(is, op.rd, op.rs, op.rt);
        if (op.rd == SP && op.rs == SP && op.function >= ADD && op.function <= SUBU)
            is->stack_effect = STACK_ADJUSTED;
    }
}

static void decode_regimm(struct decoded *is, uint32_t address, uint32_t word, struct operands op)
{
    enum { IS_LIKELY = 2, IS_NO_BRANCH = 0x0c, LINKS = 0x10 };

    reads(is, op.rs);
    if (op.rt & IS_NO_BRANCH)
        return;
    branches(is, address, word, op.rt & IS_LIKELY);
    if (op.rt & LINKS) {
        is->flow = FLOW_CALL;
        writes(is, RA);
    }
}

static void decode_special2(struct decoded *is, uint32_t word, struct operands op)
{
    if (aes_ise_in_mips_space(word))
        decode_extension(is, aes_ise_decode_mips(word));
    else if (op.function == MUL)
        uses_multiplier(is, KIND_MULTIPLY, op.rd, op);
    else if (op.function <= MSUBU)
        uses_multiplier(is, KIND_ACCUMULATE, 0, op);
    else
        computes(is, op.rd, op.rs, 0);
}

static void decode_special3(struct decoded *is, struct operands op)
{
    if (op.function == BSHFL)
        computes(is, op.rd, op.rt, 0);
    else
        computes(is, op.rt, op.rs, op.function == INS ? op.rt : 0);
}

static void decode_float(struct decoded *is, uint32_t address, uint32_t word, struct operands op)
{
    enum { IS_LIKELY = 2 };
    unsigned what = op.function;
    bool is_move = (what >= ABS_FMT && what <= NEG_FMT) || (what >= MOVCF_FMT && what <= MOVN_FMT);

    if (op.rs < MTC) {
        computes(is, op.rt, REG_FLOAT + op.rd, 0);
    } else if (op.rs < BC) {
        computes(is, REG_FLOAT + op.rd, op.rt, 0);
    } else if (op.rs < FIRST_FORMAT) {
        reads(is, REG_FLAGS);
        branches(is, address, word, op.rt & IS_LIKELY);
    } else {
        set_kind(is, is_float_division(what) ? KIND_FLOAT_DIVIDE
                     : is_float_root(what)   ? KIND_FLOAT_ROOT
                     : is_move               ? KIND_PLAIN
                                             : KIND_FLOAT);
        computes(is, what >= COMPARE_FMT ? REG_FLAGS : REG_FLOAT + op.sa, REG_FLOAT + op.rd,
                 what <= DIV_FMT || what >= COMPARE_FMT ? REG_FLOAT + op.rt : 0);
    }
}

static void decode_float_indexed(struct decoded *is, struct operands op)
{
    if (op.function < SWXC1) {
        set_kind(is, KIND_LOAD);
        computes(is, REG_FLOAT + op.sa, op.rs, op.rt);
    } else if (op.function < PREFX) {
        set_kind(is, KIND_STORE);
        computes(is, 0, op.rs, op.rt);
        reads(is, REG_FLOAT + op.rd);
    } else if (op.function > PREFX) {
        set_kind(is, KIND_FLOAT);
        computes(is, REG_FLOAT + op.sa, REG_FLOAT + op.rd, REG_FLOAT + op.rt);
        reads(is, REG_FLOAT + op.rs);
    }
}

void decode_mips(struct decoded *is, uint32_t address, uint32_t word)
{
    unsigned opcode = field(word, 26, 6);
    struct operands op = operands_of(word);

    switch (opcode) {
    case SPECIAL:
        decode_special(is, op);
        break;
    case REGIMM:
        decode_regimm(is, address, word, op);
        break;
    case J:
    case JAL:
        is->flow = opcode == JAL ? FLOW_CALL : FLOW_BRANCH;
        is->target = ((address + 4) & 0xf0000000) | field(word, 0, 26) << 2;
        writes(is, opcode == JAL ? RA : 0);
        break;
    case BEQ ... BGTZ:
    case BEQL ... BGTZL:
        computes(is, 0, op.rs, op.rt);
        branches(is, address, word, opcode >= BEQL);
        break;
    case ADDI ... LUI:
        computes(is, op.rt, op.rs, 0);
        if (op.rt == SP && op.rs == SP && opcode <= ADDIU) {
            is->stack_effect = STACK_STEPPED;
            is->stack_step = signed_field(word, 16);
        }
        break;
    case COP0:
        is->ends_trap = word == ERET;
        break;
    case COP1:
        decode_float(is, address, word, op);
        break;
    case COP1X:
        decode_float_indexed(is, op);
        break;
    case SPECIAL2:
        decode_special2(is, word, op);
        break;
    case SPECIAL3:
        decode_special3(is, op);
        break;
    /* lwl and lwr merge into rt, but late enough that a pair of them does not stall. */
    case LB ... LWR:
    case LL:
    case LWC1:
    case LDC1:
        set_kind(is, KIND_LOAD);
        is->probes_first = opcode == LWL || opcode == LWR;
        computes(is, op.rt + (opcode > LL ? REG_FLOAT : 0), op.rs, 0);
        break;
    case SB ... SWR:
    case SWC1:
    case SDC1:
        set_kind(is, KIND_STORE);
        computes(is, 0, op.rs, op.rt + (opcode > SC ? REG_FLOAT : 0));
        break;
    case SC:
        set_kind(is, KIND_ATOMIC);
        computes(is, op.rt, op.rs, op.rt);
        break;
    default:
        reads(is, op.rs);
    }
}
