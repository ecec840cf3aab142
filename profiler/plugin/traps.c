/* See traps.h.  SPDX-License-Identifier: MIT */
#include "traps.h"

#include "registers.h"
#include "settings.h"

/* A trap writes its number into the TBR, which is then the address of its vector. */
static enum trap_kind sparc_trap(uint32_t address)
{
    enum { VECTOR_BYTES = 16, INTERRUPTS = 0x10, LEVELS = 16 };

    if (address % VECTOR_BYTES != 0 || address != read_register(SPARC_TBR))
        return NO_TRAP;
    return field(address, 4, 8) - INTERRUPTS < LEVELS ? INTERRUPT : EXCEPTION;
}

/* The plugin cannot read EBase, so it knows a vector by its offset in a page. */
static enum trap_kind mips_trap(uint32_t address)
{
    enum { GENERAL_VECTOR = 0x180, INTERRUPT_VECTOR = 0x200, EXL = 2 };
    unsigned offset = field(address, 0, 12);

    if ((offset != GENERAL_VECTOR && offset != INTERRUPT_VECTOR) ||
        !(read_register(MIPS_STATUS) & EXL))
        return NO_TRAP;
    return field(read_register(MIPS_CAUSE), 2, 5) == 0 ? INTERRUPT : EXCEPTION;
}

enum trap_kind trap_between(const struct instruction *last, const struct instruction *next)
{
    if (next->address == last->address + 4)
        return NO_TRAP;
    return settings.is_sparc ? sparc_trap(next->address) : mips_trap(next->address);
}
