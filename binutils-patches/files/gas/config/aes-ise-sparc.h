/* aes-ise-sparc.h -- what aes-ise.h needs from SPARC.  Ends tc-sparc.c.

   This file is part of GAS, the GNU Assembler, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#include "aes_ise/clashes.h"

static enum aes_ise_field
aes_ise_field_at (unsigned int position)
{
  static const enum aes_ise_field order[AES_ISE_FIELDS] =
    { AES_ISE_RS1, AES_ISE_RS2, AES_ISE_IMM, AES_ISE_RD };

  return order[position];
}

/* max_architecture is no guide by itself: without -A, or with -bump, it is
   only a ceiling.  */

static const char *
aes_ise_clashing_cpu (void)
{
  enum sparc_opcode_arch_val arch = current_architecture;
  const char *name;

  if (architecture_requested)
    {
      enum sparc_opcode_arch_val requested
	= warn_on_bump ? warn_after_architecture : max_architecture;

      if (requested > arch)
	arch = requested;
    }
  name = (sparc_arch_size == 64 || arch >= SPARC_OPCODE_ARCH_V9 ? "SPARC V9"
	  : arch == SPARC_OPCODE_ARCH_SPARCLITE ? "SPARClite"
	  : arch == SPARC_OPCODE_ARCH_SPARCLET ? "SPARClet" : NULL);
  return aes_ise_first_clash (&name, 1);
}

static const char *
aes_ise_clashing_mode (void)
{
  return NULL;
}

static bool
aes_ise_parse_register (char *text, unsigned int *regno)
{
  static const char windows[] = "goli";
  unsigned int base = 0, limit = 32;
  unsigned long number;
  const char *window;
  char *end;

  if (*text++ != '%' || !*text)
    return false;

  if (strcmp (text, "sp") == 0 || strcmp (text, "fp") == 0)
    {
      *regno = *text == 's' ? 14 : 30;
      return true;
    }

  window = strchr (windows, *text);
  if (window)
    {
      base = 8 * (window - windows);
      limit = 8;
    }
  if (window || *text == 'r')
    text++;

  number = strtoul (text, &end, 10);
  *regno = base + number;
  return ISDIGIT (*text) && !*end && number < limit;
}

static uint32_t
aes_ise_word (unsigned int slot, const unsigned int *fields)
{
  return AES_ISE_SPARC_WORD (slot, fields[AES_ISE_RD], fields[AES_ISE_RS1],
			     fields[AES_ISE_RS2], fields[AES_ISE_IMM]);
}

static void
aes_ise_emit (uint32_t word, expressionS *late, bfd_reloc_code_real_type type)
{
  static const struct sparc_opcode opcode =
    { "aes-ise", 0, 0, "", 0, 0, 0, 0 };

  /* From here on the file must not be bumped to an architecture that gives
     this word another meaning.  */
  if (max_architecture > SPARC_OPCODE_ARCH_LEON)
    max_architecture = SPARC_OPCODE_ARCH_V8;

  memset (&the_insn, 0, sizeof (the_insn));
  the_insn.opcode = word;
  the_insn.reloc = late ? type : BFD_RELOC_NONE;
  if (late)
    the_insn.exp = *late;
  output_insn (&opcode, &the_insn);
}
