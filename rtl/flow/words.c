/* Prints every legal word of each instruction, one for each immediate, for the measurement of
   energy.  The register fields are 0.  SPDX-License-Identifier: MIT */
#include <aes_ise/table.h>
#include <stdio.h>

int main(void)
{
    puts("mnemonic\tunit\thas_result\tcycles\tsparc\tmips");
    AES_ISE_FOR_EACH (insn)
        for (unsigned imm = 0; imm < 32; imm++)
            if (!(imm & ~insn->imm_mask))
                printf("%s\t%s\t%d\t%u\t%08x\t%08x\n", insn->name, insn->unit,
                       (insn->shape & AES_ISE_WRITES_RD) != 0, insn->issue,
                       AES_ISE_SPARC_WORD(insn->slot, 0, 0, 0, imm),
                       AES_ISE_MIPS_WORD(insn->slot, 0, 0, 0, imm));
    return 0;
}
