/* What MIPS32r2 instructions do to data.  SPDX-License-Identifier: MIT */
#include "../mips.h"
#include "../registers.h"
#include "../settings.h"
#include "operation.h"

static void tests(struct operation *op, enum relation relation, unsigned first, unsigned second)
{
    uses(op, DO_BRANCH_ON_RELATION, first, second);
    op->relation = relation;
}

/* With 32-bit registers, a double is a pair. */
static unsigned upper_half(unsigned reg)
{
    enum { WIDE_REGISTERS = 1 << 26 };

    return read_register(MIPS_STATUS) & WIDE_REGISTERS ? FLOAT_HIGH + reg : FLOAT + (reg | 1);
}

/* The halves of a double come in the order that they have in memory. */
static void use_float(struct operation *op, void (*use)(struct operation *, unsigned), unsigned reg,
                      bool is_double)
{
    if (is_double && settings.is_big_endian)
        use(op, upper_half(reg));
    use(op, FLOAT + reg);
    if (is_double && !settings.is_big_endian)
        use(op, upper_half(reg));
}

static void uses_multiplier(struct operation *op, enum action action, struct operands x)
{
    computes(op, action, LOW, x.rs, x.rt);
    gives(op, HIGH);
}

/* The instructions of <libaes/marks.h>: these three, with $0 as the result. */
static void describe_logic(struct operation *op, struct operands x)
{
    static const uint8_t actions[] = {DO_AND, DO_OR, DO_XOR, DO_OR};
    static const uint8_t marks[] = {DO_MARK_PUBLIC, DO_OR, DO_MARK_REGISTER_PUBLIC, DO_MARK_SECRET};

    computes(op, (x.rd ? actions : marks)[x.function - AND], x.rd, x.rs, x.rt);
}

static void describe_shift(struct operation *op, struct operands x)
{
    bool is_variable = x.function >= SLLV, rotates = (is_variable ? x.sa : x.rs) & 1;
    unsigned kind = x.function & 3;

    computes(op,
             kind == SLL   ? DO_SHIFT_LEFT
             : kind == SRA ? DO_SHIFT_SIGNED
             : rotates     ? DO_ROTATE_RIGHT
                           : DO_SHIFT_RIGHT,
             x.rd, x.rt, is_variable ? x.rs : constant(op, x.sa));
}

/* Traps come as "at least", "less" and "equal", the first two also unsigned. */
static enum relation trap_relation(unsigned code)
{
    return code & 4 ? EQUAL : code & 1 ? LESS_UNSIGNED : LESS;
}

static void describe_special(struct operation *op, struct operands x)
{
    switch (x.function) {
    case SLL:
    case SRL ... SLLV:
    case SRLV ... SRAV:
        describe_shift(op, x);
        break;
    case MOVCI:
    case MOVZ ... MOVN:
        computes(op, DO_SELECT, x.rd, x.function == MOVCI ? FLOAT_FLAGS + x.rt / 4 : x.rt, x.rs);
        break;
    case JR:
    case JALR:
        computes(op, DO_JUMP, x.rd, x.rs, 0);
        break;
    case SYSCALL ... SYNC:
        op->action = DO_COPY;
        break;
    case MFHI ... MTLO: {
        unsigned half = x.function < MFLO ? HIGH : LOW;
        bool writes_half = x.function & 1;

        /* The DSP extension numbers its other accumulators in the unused field. */
        if (writes_half ? x.rd : x.rs)
            uses(op, DO_UNKNOWN, x.rs, 0);
        else
            computes(op, DO_COPY, writes_half ? half : x.rd, writes_half ? x.rs : half, 0);
        break;
    }
    case MULT ... DIVU:
        uses_multiplier(op, x.rd ? DO_UNKNOWN : x.function < DIV ? DO_MULTIPLY : DO_DIVIDE, x);
        break;
    case ADD ... SUBU:
        computes(op, x.function < SUB ? DO_ADD : DO_SUBTRACT, x.rd, x.rs, x.rt);
        break;
    case AND ... NOR:
        describe_logic(op, x);
        break;
    case SLT ... SLTU:
        computes(op, DO_COMPARE, x.rd, x.rs, x.rt);
        op->relation = x.function == SLT ? LESS : LESS_UNSIGNED;
        break;
    case TGE ... TNE:
        tests(op, trap_relation(x.function), x.rs, x.rt);
        break;
    }
}

static void describe_regimm(struct operation *op, struct operands x)
{
    enum { TGEI = 8, TNEI = 0x0e, LINKS = 0x10, BGEZALL = 0x13, SYNCI = 0x1f };

    if (x.rt == SYNCI) {
        uses(op, DO_TOUCH, x.rs, IMMEDIATE);
    } else if (x.rt >= TGEI && x.rt <= TNEI) {
        tests(op, trap_relation(x.rt), x.rs, IMMEDIATE);
    } else if (x.rt <= BGEZALL) {
        tests(op, LESS, x.rs, 0);
        gives(op, x.rt & LINKS ? RA : 0);
    }
}

static void describe_special2(struct operation *op, uint32_t word, struct operands x)
{
    enum { CLZ = 0x20, CLO, SDBBP = 0x3f };

    if (aes_ise_in_mips_space(word)) {
        describe_extension(op, aes_ise_decode_mips(word));
    } else if (x.function == MUL) {
        computes(op, DO_MULTIPLY, x.rd, x.rs, x.rt);
    } else if (x.function <= MSUBU) {
        uses_multiplier(op, x.rd ? DO_UNKNOWN : DO_MULTIPLY, x);
        takes(op, LOW);
        takes(op, HIGH);
    } else if (x.function == CLZ || x.function == CLO) {
        computes(op, DO_MIX, x.rd, x.rs, 0);
    } else if (x.function == SDBBP) {
        op->action = DO_COPY;
    }
}

static void describe_special3(struct operation *op, struct operands x)
{
    enum { WSBH = 2, SEB = 0x10, SEH = 0x18, RDHWR = 0x3b };

    op->lowest = x.sa;
    if (x.function == EXT) {
        computes(op, DO_EXTRACT, x.rt, x.rs, 0);
        op->width = x.rd + 1;
    } else if (x.function == INS) {
        computes(op, DO_INSERT, x.rt, x.rs, x.rt);
        op->width = x.rd + 1 - x.sa;
    } else if (x.function == BSHFL && (x.sa == WSBH || x.sa == SEB || x.sa == SEH)) {
        computes(op, x.sa == WSBH ? DO_SWAP_BYTES : DO_EXTEND_SIGN, x.rd, x.rt, 0);
        op->bytes = x.sa == SEB ? 1 : 2;
    } else if (x.function == RDHWR) {
        computes(op, DO_COPY, x.rt, 0, 0);
    }
}

static void describe_float_move(struct operation *op, struct operands x)
{
    enum { CONTROL = 2, UPPER = 3 };
    unsigned kind = x.rs & 3;
    unsigned other = kind == CONTROL ? 0 : kind == UPPER ? upper_half(x.rd) : FLOAT + x.rd;

    computes(op, DO_COPY, x.rs < MTC ? x.rt : other, x.rs < MTC ? other : x.rt, 0);
}

static void describe_float(struct operation *op, struct operands x)
{
    enum { DOUBLE = 0x11, WORD = 0x14, LONG, ROUND_L = 8, ROUND_W = 0x0c, FLOOR_W = 0x0f };
    enum { CVT_S = 0x20, CVT_D, CVT_L = 0x25 };
    unsigned what = x.function;
    bool is_double = x.rs == DOUBLE || x.rs == LONG;
    bool converts = (what >= ROUND_L && what <= FLOOR_W) || what >= CVT_S;
    bool gives_double = converts ? what < ROUND_W || what == CVT_D || what == CVT_L : is_double;

    if (x.rs > DOUBLE && x.rs != WORD && x.rs != LONG)
        return;
    op->action = is_float_division(what) || is_float_root(what) ? DO_DIVIDE : DO_MIX;
    if (what >= MOVCF_FMT && what <= MOVN_FMT) {
        op->action = DO_SELECT;
        takes(op, what == MOVCF_FMT ? FLOAT_FLAGS + x.rt / 4 : x.rt);
    }
    use_float(op, takes, x.rd, is_double);
    if (what <= DIV_FMT || what >= COMPARE_FMT)
        use_float(op, takes, x.rt, is_double);
    if (what >= COMPARE_FMT)
        gives(op, FLOAT_FLAGS + x.sa / 4);
    else
        use_float(op, gives, x.sa, gives_double);
}

static void describe_float_indexed(struct operation *op, struct operands x)
{
    bool is_double = x.function & 1;

    op->bytes = 4;
    if (x.function == PREFX) {
        uses(op, DO_TOUCH, x.rs, x.rt);
    } else if (x.function < PREFX && x.function % SWXC1 < 2) {
        bool stores = x.function >= SWXC1;

        uses(op, stores ? DO_STORE : DO_LOAD, x.rs, x.rt);
        use_float(op, stores ? takes : gives, stores ? x.rd : x.sa, is_double);
    } else if (x.function > PREFX && x.function % 8 < 2) {
        op->action = DO_MIX;
        use_float(op, takes, x.rs, is_double);
        use_float(op, takes, x.rt, is_double);
        use_float(op, takes, x.rd, is_double);
        use_float(op, gives, x.sa, is_double);
    }
}

static void describe_memory(struct operation *op, unsigned opcode, struct operands x)
{
    static const struct {
        uint8_t action, bytes;
    } kinds[64] = {
        [LB] = {DO_LOAD_SIGNED, 1}, [LH] = {DO_LOAD_SIGNED, 2}, [LWL] = {DO_LOAD_LEFT, 4},
        [LW] = {DO_LOAD, 4},        [LBU] = {DO_LOAD, 1},       [LHU] = {DO_LOAD, 2},
        [LWR] = {DO_LOAD_RIGHT, 4}, [SB] = {DO_STORE, 1},       [SH] = {DO_STORE, 2},
        [SWL] = {DO_STORE_LEFT, 4}, [SW] = {DO_STORE, 4},       [SWR] = {DO_STORE_RIGHT, 4},
        [CACHE] = {DO_TOUCH, 0},    [LL] = {DO_LOAD, 4},        [LWC1] = {DO_LOAD, 4},
        [PREF] = {DO_TOUCH, 0},     [LDC1] = {DO_LOAD, 4},      [SC] = {DO_STORE, 4},
        [SWC1] = {DO_STORE, 4},     [SDC1] = {DO_STORE, 4}};

    if (!kinds[opcode].action)
        return;
    uses(op, kinds[opcode].action, x.rs, IMMEDIATE);
    op->bytes = kinds[opcode].bytes;
    if (opcode == LWC1 || opcode == LDC1 || opcode == SWC1 || opcode == SDC1) {
        use_float(op, opcode > SC ? takes : gives, x.rt, opcode == LDC1 || opcode == SDC1);
        return;
    }
    if (op->action >= DO_LOAD_LEFT)
        takes(op, x.rt);
    if ((op->action > DO_TOUCH && op->action < DO_STORE) || opcode == SC)
        gives(op, x.rt);
}

void describe_mips(struct operation *op, uint32_t word)
{
    enum { MTC0 = 4 };
    unsigned opcode = field(word, 26, 6);
    struct operands x = operands_of(word);

    op->immediate = signed_field(word, 16);
    switch (opcode) {
    case SPECIAL:
        describe_special(op, x);
        break;
    case REGIMM:
        describe_regimm(op, x);
        break;
    case J:
    case JAL:
        op->action = DO_JUMP;
        gives(op, opcode == JAL ? RA : 0);
        break;
    case BEQ ... BGTZ:
    case BEQL ... BGTZL:
        tests(op, opcode & 2 ? AT_MOST : EQUAL, x.rs, x.rt);
        break;
    case ADDI ... ADDIU:
        computes(op, DO_ADD, x.rt, x.rs, IMMEDIATE);
        break;
    case SLTI ... SLTIU:
        computes(op, DO_COMPARE, x.rt, x.rs, IMMEDIATE);
        op->relation = opcode == SLTI ? LESS : LESS_UNSIGNED;
        break;
    case ANDI ... XORI:
        computes(op, DO_AND + opcode - ANDI, x.rt, x.rs, constant(op, field(word, 0, 16)));
        break;
    case LUI:
        computes(op, DO_OR, x.rt, 0, constant(op, word << 16));
        break;
    case COP0:
        if (x.rs == MTC0)
            uses(op, DO_UNKNOWN, x.rt, 0);
        else
            computes(op, DO_COPY, x.rt, 0, 0);
        break;
    case COP1:
        if (x.rs < BC)
            describe_float_move(op, x);
        else if (x.rs == BC)
            uses(op, DO_JUMP, FLOAT_FLAGS + x.rt / 4, 0);
        else if (x.rs >= FIRST_FORMAT)
            describe_float(op, x);
        break;
    case COP1X:
        describe_float_indexed(op, x);
        break;
    case SPECIAL2:
        describe_special2(op, word, x);
        break;
    case SPECIAL3:
        describe_special3(op, x);
        break;
    default:
        describe_memory(op, opcode, x);
    }
}
