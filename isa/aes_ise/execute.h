/* Runs an instruction chosen at run time.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_EXECUTE_H
#define AES_ISE_EXECUTE_H

#include "semantics.h"
#include "table.h"

/* The new rd.  SLOT must hold an instruction, and the immediate must be legal for it. */
static inline uint32_t aes_ise_execute(unsigned slot, aes_ise_operands operands)
{
    switch (slot) {
#define AES_ISE_INSN(name, unit, op, shape, ...)                                                   \
    case AES_ISE_SLOT(AES_ISE_SHAPE_##shape, op):                                                  \
        return aes_ise_do_##name(operands);
#include "instructions.def"
#undef AES_ISE_INSN
    default:
        return aes_ise_extended() ? aes_ise_extended()->execute(slot, &operands) : 0;
    }
}

/* An emulator has this much room for the state, since extensions may add to it. */
#define AES_ISE_MOST_STATE_BYTES 512

static inline size_t aes_ise_state_bytes(void)
{
    return aes_ise_extended() ? aes_ise_extended()->state_bytes : sizeof(aes_ise_state);
}

#endif
