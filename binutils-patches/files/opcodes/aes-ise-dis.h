/* aes-ise-dis.h -- print the instructions of the aes-ise extension.

   This file is part of the GNU opcodes library, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/decode.h"

/* Each of these prints WORD in the style of its target and returns true,
   unless WORD is reserved or not the extension's.  REGS names the general
   registers.  */

static inline bool
aes_ise_print_sparc (uint32_t word, char *const *regs, disassemble_info *info)
{
  aes_ise_decoded d = aes_ise_decode_sparc (word);
  fprintf_ftype print = info->fprintf_func;

  if (!d.insn)
    return false;

  print (info->stream, "%s  %%%s", d.insn->name, regs[d.rs1]);
  if (d.insn->shape & AES_ISE_FORM_R)
    print (info->stream, ", %%%s", regs[d.rs2]);
  if (d.insn->shape & AES_ISE_HAS_IMM)
    print (info->stream, ", %u", d.imm);
  if (d.insn->shape & AES_ISE_WRITES_RD)
    print (info->stream, ", %%%s", regs[d.rd]);
  return true;
}

static inline bool
aes_ise_print_mips (uint32_t word, const char *const *regs,
		    disassemble_info *info)
{
  aes_ise_decoded d = aes_ise_decode_mips (word);
  fprintf_styled_ftype print = info->fprintf_styled_func;

  if (!d.insn)
    return false;

  print (info->stream, dis_style_mnemonic, "%s", d.insn->name);
  print (info->stream, dis_style_text, "\t");
  if (d.insn->shape & AES_ISE_WRITES_RD)
    {
      print (info->stream, dis_style_register, "%s", regs[d.rd]);
      print (info->stream, dis_style_text, ",");
    }
  print (info->stream, dis_style_register, "%s", regs[d.rs1]);
  if (d.insn->shape & AES_ISE_FORM_R)
    {
      print (info->stream, dis_style_text, ",");
      print (info->stream, dis_style_register, "%s", regs[d.rs2]);
    }
  if (d.insn->shape & AES_ISE_HAS_IMM)
    {
      print (info->stream, dis_style_text, ",");
      print (info->stream, dis_style_immediate, "%u", d.imm);
    }
  return true;
}
