/* aes-ise-mips.h -- what aes-ise.h needs from MIPS.  Ends tc-mips.c.

   This file is part of GAS, the GNU Assembler, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#include "aes_ise/decode.h"
#include "opcode/aes-ise-mips.h"

/* Stands for every instruction of the extension in the history.  */
static const struct mips_opcode aes_ise_opcode =
  { "aes-ise", "", 0, 0xffffffff, 0, 0, 0, 0, 0 };

static enum aes_ise_field
aes_ise_field_at (unsigned int position)
{
  static const enum aes_ise_field order[AES_ISE_FIELDS] =
    { AES_ISE_RD, AES_ISE_RS1, AES_ISE_RS2, AES_ISE_IMM };

  return order[position];
}

static const char *
aes_ise_clashing_cpu (void)
{
  const struct mips_cpu_info *cpu = mips_cpu_info_from_arch (mips_opts.arch);

  return aes_ise_mips_clash (cpu ? cpu->name : NULL, mips_opts.isa,
			     mips_opts.ase);
}

static const char *
aes_ise_clashing_mode (void)
{
  return (mips_opts.mips16 ? "MIPS16"
	  : mips_opts.micromips ? "microMIPS" : NULL);
}

static bool
aes_ise_match_register (char *text, unsigned int *regno)
{
  struct mips_operand_token *tokens = mips_parse_arguments (text, 0);
  struct mips_arg_info arg;
  struct mips_cl_insn insn;
  bool ok;

  if (!tokens)
    return false;

  create_insn (&insn, &aes_ise_opcode);
  memset (&arg, 0, sizeof (arg));
  arg.insn = &insn;
  arg.token = tokens;
  ok = match_reg (&arg, OP_REG_GP, regno) && arg.token->type == OT_END;
  if (ok)
    check_completed_insn (&arg);
  obstack_free (&mips_operand_tokens, tokens);
  return ok;
}

static bool
aes_ise_parse_register (char *text, unsigned int *regno)
{
  char *with_dollar;
  bool ok;

  if (!ISALPHA (*text) || symbol_find (text))
    return aes_ise_match_register (text, regno);

  /* objdump prints the names of registers without their dollar sign.  */
  with_dollar = concat ("$", text, NULL);
  ok = aes_ise_match_register (with_dollar, regno);
  free (with_dollar);
  return ok;
}

static uint32_t
aes_ise_word (unsigned int slot, const unsigned int *fields)
{
  return AES_ISE_MIPS_WORD (slot, fields[AES_ISE_RD], fields[AES_ISE_RS1],
			    fields[AES_ISE_RS2], fields[AES_ISE_IMM]);
}

static void
aes_ise_emit (uint32_t word, expressionS *late, bfd_reloc_code_real_type type)
{
  bfd_reloc_code_real_type no_reloc[3]
    = { BFD_RELOC_UNUSED, BFD_RELOC_UNUSED, BFD_RELOC_UNUSED };
  struct mips_cl_insn insn;

  create_insn (&insn, &aes_ise_opcode);
  insn.insn_opcode = word;
  append_insn (&insn, NULL, no_reloc, false);
  if (late)
    {
      fixS *fix = fix_new_exp (insn.frag, insn.where, 4, late, false, type);

      /* The fix follows the instruction if that moves to a delay slot.  */
      if (history[0].insn_mo == &aes_ise_opcode)
	history[0].fixp[0] = fix;
    }
}

/* The general registers that IP reads, if it is the extension's.  Here and
   below, a field that the instruction lacks decodes as $0, which the caller
   drops.  */

static unsigned int
aes_ise_read_mask (const struct mips_cl_insn *ip)
{
  aes_ise_decoded d;
  unsigned int mask;

  if (ip->insn_mo != &aes_ise_opcode)
    return 0;

  d = aes_ise_decode_mips (ip->insn_opcode);
  mask = 1u << d.rs1 | 1u << d.rs2;
  if (d.insn->shape & AES_ISE_READS_PAIRS)
    mask |= mask << 1;
  if (d.insn->shape & AES_ISE_READS_RD)
    mask |= 1u << d.rd;
  return mask;
}

/* The general registers that IP writes, if it is the extension's.  */

static unsigned int
aes_ise_write_mask (const struct mips_cl_insn *ip)
{
  if (ip->insn_mo != &aes_ise_opcode)
    return 0;
  return 1u << aes_ise_decode_mips (ip->insn_opcode).rd;
}
