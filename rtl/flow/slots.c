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

/* An OR over the rows whose shape has, of the bits of MASK, those of WANTED. */
static void print_each(const char *before, const char *after, unsigned mask, unsigned wanted)
{
    const char *separator = "";

    AES_ISE_FOR_EACH (insn) {
        if ((insn->shape & mask) != wanted)
            continue;
        printf("%s%s", separator, before);
        print_name(insn);
        printf("%s", after);
        separator = " | ";
    }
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
    printf("\nlocalparam [SLOTS-1:0] READ_RD =\n    ");
    print_each("ONE << ", "", AES_ISE_READS_RD, AES_ISE_READS_RD);
    printf(";\n`define AES_ISE_READS_PAIRS(is) (");
    print_each("is[", "]", AES_ISE_READS_PAIRS, AES_ISE_READS_PAIRS);
    printf(")\n`define AES_ISE_WRITES_NOTHING(is) (");
    print_each("is[", "]", AES_ISE_WRITES_RD, 0);
    puts(")");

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
