/* Prints src/aes_ise_slots.vh, which is all that the Verilog knows of the encodings.
   SPDX-License-Identifier: MIT */
#include <aes_ise/table.h>
#include <ctype.h>

static void print_name(const aes_ise_insn *insn)
{
    printf("I_");
    for (const char *letter = insn->name; *letter; letter++)
        putchar(toupper((unsigned char)*letter));
}

/* The slots whose shape has, of the bits of MASK, those of WANTED. */
static void print_set(const char *name, unsigned mask, unsigned wanted)
{
    printf("localparam [SLOTS-1:0] %s = NONE", name);
    AES_ISE_FOR_EACH (insn) {
        if ((insn->shape & mask) != wanted)
            continue;
        printf(" | ONE << ");
        print_name(insn);
    }
    puts(";");
}

int main(void)
{
    puts(
        "// Written from instructions.def by `make -C rtl slots`.  SPDX-License-Identifier: MIT\n"
        "//\n"
        "// A slot is the op of a form I instruction, or 32 more than the op of a form R one.\n"
        "// Modules pass sets of slots: the parameter BUILT holds those of the units that are on,\n"
        "// and the signal `is` holds the current instruction's, if it is one of them.\n\n"
        "/* verilator lint_off UNUSEDPARAM */");
    printf("localparam SLOTS = %d;\nlocalparam [SLOTS-1:0] NONE = 0, ONE = 1;\n\n", AES_ISE_SLOTS);
    puts("// The words of R op 0, with every field 0.");
    printf("localparam [31:0] SPARC_WORD = 32'h%08x, MIPS_WORD = 32'h%08x;\n\n",
           AES_ISE_SPARC_WORD(32, 0, 0, 0, 0), AES_ISE_MIPS_WORD(32, 0, 0, 0, 0));
    AES_ISE_FOR_EACH (insn) {
        printf("localparam ");
        print_name(insn);
        printf(" = %u;\n", insn->slot);
    }
    puts("");
    print_set("READ_RD", AES_ISE_READS_RD, AES_ISE_READS_RD);
    print_set("READ_PAIRS", AES_ISE_READS_PAIRS, AES_ISE_READS_PAIRS);
    print_set("WRITE_NOTHING", AES_ISE_WRITES_RD, 0);

    puts("\n// The legal bits of each slot's immediate, five to a slot.");
    printf("localparam [5*SLOTS-1:0] IMMEDIATE_BITS = %d'd0", 5 * AES_ISE_SLOTS);
    AES_ISE_FOR_EACH (insn) {
        if (!insn->imm_mask)
            continue;
        printf("\n    | %d'h%02x << 5 * ", 5 * AES_ISE_SLOTS, insn->imm_mask);
        print_name(insn);
    }
    puts(";\n/* verilator lint_on UNUSEDPARAM */");
    return 0;
}
