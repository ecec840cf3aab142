/* aes-ise-mips.h -- the MIPS CPUs that can have the aes-ise extension.

   This file is part of the GNU Binutils, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#ifndef OPCODE_AES_ISE_MIPS_H
#define OPCODE_AES_ISE_MIPS_H

#include "opcode/mips.h"
#include "aes_ise/clashes.h"

/* What takes the opcodes on the CPU that -march= calls NAME, or null if they
   are left to the user.  */

static inline const char *
aes_ise_mips_clash (const char *name, int isa, int ase)
{
  const char *names[] =
    {
      name,
      ((isa & INSN_ISA_MASK) == ISA_MIPS32R6
       || (isa & INSN_ISA_MASK) == ISA_MIPS64R6) ? "MIPS release 6" : NULL,
      ase & ASE_LOONGSON_EXT ? "loongson-ext" : NULL
    };

  return aes_ise_first_clash (names, ARRAY_SIZE (names));
}

#endif
