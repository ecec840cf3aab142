/* Writes the lines that program.vh describes.  SPDX-License-Identifier: MIT

   vectors model|replay sparc|mips CLMUL_CYCLES STAGES MNEMONIC...
   vectors name WORD

   The mnemonics are those that the hardware under test has; it must refuse every other word.
   `model` takes the answers from isa/.  `replay` takes them from standard input, where each line is
   a kind and an instruction word.  For kind 0, which is the extension's, the 32 registers before it
   and the 32 after it follow.  `name` prints the mnemonic and the immediate of a SPARC word. */
#include <aes_ise/decode.h>
#include <aes_ise/execute.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { WITH_RESULT, WITHOUT_RESULT, ILLEGAL, RESET };
enum { READS_NEITHER, READS_RS2, READS_RD };

static bool mips, built[AES_ISE_SLOTS];
static unsigned clmul_cycles, stages;
static aes_ise_state state;

static uint32_t random_word(void)
{
    static uint64_t seed = 1;

    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(seed >> 32);
}

static aes_ise_operands random_operands(void)
{
    aes_ise_operands x = {.state = &state};

    x.rd = random_word();
    x.rs1 = random_word();
    x.rs2 = random_word();
    x.rs1_next = random_word();
    x.rs2_next = random_word();
    return x;
}

static aes_ise_decoded decode(uint32_t word)
{
    aes_ise_decoded d = mips ? aes_ise_decode_mips(word) : aes_ise_decode_sparc(word);

    if (d.insn && !built[d.insn->slot])
        d.insn = NULL;
    return d;
}

static bool is_late(const aes_ise_insn *insn)
{
    if (AES_ISE_IS_USERS_SLOT(insn->slot))
        return insn->issue < insn->latency;
    return stages == 2 && insn->shape & AES_ISE_WRITES_RD && strcmp(insn->unit, "desperm") &&
           strcmp(insn->unit, "desf") && strcmp(insn->unit, "clmul");
}

static void print_vector(uint32_t word, aes_ise_operands x, uint32_t result)
{
    aes_ise_decoded d = decode(word);
    unsigned kind = ILLEGAL, cycles = 1, late = 0, second = READS_NEITHER;

    if (d.insn) {
        kind = d.insn->shape & AES_ISE_WRITES_RD ? WITH_RESULT : WITHOUT_RESULT;
        late = is_late(d.insn);
        if (!late)
            cycles = strcmp(d.insn->unit, "clmul") ? d.insn->latency : clmul_cycles;
        if (d.insn->shape & AES_ISE_FORM_R)
            second = READS_RS2;
        else if (d.insn->shape & AES_ISE_READS_RD)
            second = READS_RD;
    }
    printf("%x %08x %x %x %x %x %x %x %x %x %x %x\n", kind, word, x.rd, x.rs1, x.rs2, x.rs1_next,
           x.rs2_next, d.rd, result, cycles, late, second);
}

static void print_other(unsigned kind, uint32_t word)
{
    printf("%x %08x 0 0 0 0 0 0 0 1 0 0\n", kind, word);
}

static void reset(void)
{
    memset(&state, 0, sizeof state);
    print_other(RESET, 0);
}

static void model(uint32_t word, aes_ise_operands x)
{
    aes_ise_decoded d = decode(word);

    x.imm = d.imm;
    print_vector(word, x, d.insn ? aes_ise_execute(d.insn->slot, x) : 0);
}

/* With random registers, which are legal for the instruction if the slot has one. */
static uint32_t encode(unsigned slot, unsigned imm)
{
    const aes_ise_insn *insn = aes_ise_insn_in_slot(slot);
    unsigned shape = insn ? insn->shape : AES_ISE_SHAPE_R, bits = random_word();
    unsigned sources = shape & AES_ISE_READS_PAIRS ? 30 : 31;
    unsigned rd = shape & AES_ISE_WRITES_RD ? bits & 31 : 0;
    unsigned rs1 = bits >> 5 & sources, rs2 = bits >> 10 & sources;

    return mips ? AES_ISE_MIPS_WORD(slot, rd, rs1, rs2, imm)
                : AES_ISE_SPARC_WORD(slot, rd, rs1, rs2, imm);
}

/* As BYTE runs through its values, so does every byte of every operand, and of rs1 ^ rs2. */
static aes_ise_operands sweep_operands(unsigned byte)
{
    aes_ise_operands x = random_operands();

    x.rs1 = byte * 0x01010101 ^ 0x00355ac9;
    x.rs2 = aes_ise_double_rows(x.rs1);
    x.rs1_next = ~x.rs1;
    x.rs2_next = ~x.rs2;
    return x;
}

static void exercise(const aes_ise_insn *insn)
{
    static const uint32_t edges[] = {0, 1, 0x8000, 0xffff, 0x80000000, 0xffff0000, 0xffffffff};
    const unsigned edge_count = sizeof edges / sizeof *edges;

    for (unsigned imm = 0; imm < 32; imm++) {
        if (imm & ~insn->imm_mask)
            continue;
        for (unsigned i = 0; i < 16; i++)
            model(encode(insn->slot, imm), random_operands());
        /* These two immediates have both directions between them. */
        if (imm == 0 || imm == insn->imm_mask)
            for (unsigned byte = 0; byte < 256; byte++)
                model(encode(insn->slot, imm), sweep_operands(byte));
    }
    for (unsigned i = 0; i < edge_count * edge_count; i++) {
        aes_ise_operands x = random_operands();

        x.rs1 = edges[i / edge_count];
        x.rs2 = edges[i % edge_count];
        model(encode(insn->slot, random_word() & insn->imm_mask), x);
    }
}

/* Every op with every immediate, and every word one bit away from a legal one. */
static void try_encodings(void)
{
    aes_ise_operands x = random_operands();

    for (unsigned slot = 0; slot < AES_ISE_SLOTS; slot++) {
        for (unsigned imm = 0; imm < (slot < 32 ? 32u : 8u); imm++)
            model(encode(slot, imm), x);
        for (unsigned bit = 0; built[slot] && bit < 32; bit++)
            model(encode(slot, 0) ^ 1u << bit, x);
    }
}

/* Runs of random instructions, so that state and stalls meet every neighbour. */
static void mix_instructions(unsigned runs)
{
    while (runs) {
        const aes_ise_insn *insn = &aes_ise_insns[random_word() % AES_ISE_ROWS];

        if (!built[insn->slot])
            continue;
        for (unsigned left = insn->stateful ? random_word() % 24 : 0; left; left--)
            model(encode(insn->slot, random_word() & insn->imm_mask), random_operands());
        model(encode(insn->slot, random_word() & insn->imm_mask), random_operands());
        runs--;
    }
}

static void write_model(void)
{
    for (unsigned slot = 0; slot < AES_ISE_SLOTS; slot++)
        if (built[slot] && !(aes_ise_insn_in_slot(slot)->shape & AES_ISE_WRITES_RD))
            exercise(aes_ise_insn_in_slot(slot));
    for (unsigned slot = 0; slot < AES_ISE_SLOTS; slot++)
        if (built[slot] && aes_ise_insn_in_slot(slot)->shape & AES_ISE_WRITES_RD)
            exercise(aes_ise_insn_in_slot(slot));
    try_encodings();
    mix_instructions(100);

    /* Nothing that was loaded survives a reset. */
    reset();
    for (unsigned slot = 0; slot < AES_ISE_SLOTS; slot++)
        if (built[slot] && aes_ise_insn_in_slot(slot)->shape & AES_ISE_WRITES_RD)
            model(encode(slot, 0), random_operands());
}

static int write_replay(void)
{
    uint32_t kind, word, registers[64];

    while (scanf("%x %x", &kind, &word) == 2) {
        aes_ise_decoded d = decode(word);

        if (kind) {
            print_other(kind, word);
            continue;
        }
        for (unsigned i = 0; i < 64; i++)
            if (scanf("%x", &registers[i]) != 1) {
                fprintf(stderr, "vectors: the trace ends in the middle of a line\n");
                return 1;
            }
        aes_ise_operands x = {.rd = registers[d.rd],
                              .rs1 = registers[d.rs1],
                              .rs2 = registers[d.rs2],
                              .rs1_next = registers[d.rs1 | 1],
                              .rs2_next = registers[d.rs2 | 1]};
        print_vector(word, x, registers[32 + d.rd]);
    }
    return 0;
}

int main(int argc, char **argv)
{
    if (argc == 3 && !strcmp(argv[1], "name")) {
        aes_ise_decoded d = aes_ise_decode_sparc((uint32_t)strtoul(argv[2], NULL, 16));

        return printf("%s %u\n", d.insn ? d.insn->name : "-", d.imm) < 0;
    }
    if (argc < 6) {
        fprintf(stderr, "usage: vectors model|replay sparc|mips CLMUL_CYCLES STAGES MNEMONIC...\n");
        return 2;
    }
    mips = !strcmp(argv[2], "mips");
    clmul_cycles = (unsigned)atoi(argv[3]);
    stages = (unsigned)atoi(argv[4]);
    for (int i = 5; i < argc; i++) {
        unsigned row = 0;

        while (row < AES_ISE_ROWS && strcmp(aes_ise_insns[row].name, argv[i]))
            row++;
        if (row == AES_ISE_ROWS) {
            fprintf(stderr, "vectors: instructions.def has no %s\n", argv[i]);
            return 2;
        }
        built[aes_ise_insns[row].slot] = true;
    }
    reset();
    if (!strcmp(argv[1], "replay"))
        return write_replay();
    write_model();
    return 0;
}
