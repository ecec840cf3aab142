/* The table that the tools load: see aes_ise/loader.h.  SPDX-License-Identifier: MIT */
#include <aes_ise/execute.h>

static uint32_t execute(unsigned slot, const aes_ise_operands *operands)
{
    return aes_ise_execute(slot, *operands);
}

const aes_ise_table aes_ise_extended_table = {aes_ise_insns, AES_ISE_ROWS, sizeof(aes_ise_state),
                                              aes_ise_insn_in_slot, execute};
