/* Calls each row's function, and prints the call first, in case it does not return.  A function
   that crashed would take the compiler or the emulator with it.  SPDX-License-Identifier: MIT */
#include <aes_ise/execute.h>
#include <stdlib.h>
#include <unistd.h>

enum { CALLS = 200, SECONDS = 10 };

static uint32_t operand(unsigned call)
{
    return call < 2 ? 0 - call : (uint32_t)mrand48();
}

int main(void)
{
    static aes_ise_state state;

    alarm(SECONDS);
    AES_ISE_FOR_EACH (insn) {
        for (unsigned i = 0; i < CALLS; i++) {
            aes_ise_operands x = {operand(i),
                                  operand(i),
                                  operand(i),
                                  operand(i) & insn->imm_mask,
                                  operand(i),
                                  operand(i),
                                  insn->stateful ? &state : NULL};

            printf("%s rd=%#x, rs1=%#x, rs2=%#x, imm=%u\n", insn->name, x.rd, x.rs1, x.rs2, x.imm);
            fflush(stdout);
            volatile uint32_t result = aes_ise_execute(insn->slot, x);
            (void)result;
        }
    }
    return 0;
}
