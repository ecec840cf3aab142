/* aes-ise-mips.h -- the MIPS CPUs that can have the aes-ise extension.

   This file is part of the GNU Binutils, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#ifndef OPCODE_AES_ISE_MIPS_H
#define OPCODE_AES_ISE_MIPS_H

#include "opcode/mips.h"

/* Whether SPECIAL2 functions 0x10 to 0x18 are left to the user.  */

static inline bool
aes_ise_mips_opcodes_free (int isa, int ase, int cpu)
{
  switch (cpu)
    {
    case CPU_R4010:
    case CPU_R5900:
    case CPU_SB1:
    case CPU_LOONGSON_2E:
    case CPU_LOONGSON_2F:
    case CPU_GS464:
    case CPU_GS464E:
    case CPU_GS264E:
    case CPU_OCTEON:
    case CPU_OCTEONP:
    case CPU_OCTEON2:
    case CPU_OCTEON3:
    case CPU_XLR:
      return false;

    default:
      return ((isa & INSN_ISA_MASK) != ISA_MIPS32R6
	      && (isa & INSN_ISA_MASK) != ISA_MIPS64R6
	      && !(ase & ASE_LOONGSON_EXT));
    }
}

#endif
