/* Built-in functions of the aes-ise extension, for SPARC and MIPS.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* Everything here comes from aes_ise/instructions.def.  No other object
   depends on its rows.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"
#include "insn-config.h"
#include "recog.h"
#include "emit-rtl.h"
#include "diagnostic-core.h"
#include "fold-const.h"
#include "explow.h"
#include "expr.h"
#include "output.h"
#include "langhooks.h"
#include "cpplib.h"

#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/clashes.h"
#include "aes_ise/execute.h"
#include "aes_ise/units.h"

/* A built-in's code is this, which is past the back end's own, plus its
   slot.  */
static const unsigned int first_code = 0x10000;

static GTY(()) tree aes_ise_decls[AES_ISE_SLOTS];

/* The instructions that may be used.  */
static aes_ise_set enabled;

/* The instructions whose results come a cycle late.  */
static aes_ise_set pipelined;

/* The CPU being compiled for, if the opcodes are not free there.  */
static const char *clashing_cpu;

/* The DECL_UID of the last function in which a built-in was expanded.  */
static unsigned int last_user;

/* The instructions of the units in LIST, the argument of OPTION.  */

static aes_ise_set
parse_units (const char *option, const char *list)
{
  aes_ise_set set = 0;
  aes_ise_text message;

  if (list && !aes_ise_parse_units (list, &set, &message))
    error ("%qs: %s", option, message.text);
  return set;
}

/* Read the options.  NAMES describes the CPU as aes_ise/clashes.h asks.  */

void
aes_ise_option_override (std::initializer_list<const char *> names)
{
  clashing_cpu = aes_ise_first_clash (names.begin (), names.size ());
  enabled = parse_units ("-maes-ise", aes_ise_units_option);
  pipelined = parse_units ("-maes-ise-pipeline", aes_ise_pipeline_option);
  if (enabled && clashing_cpu)
    error ("%<-maes-ise%> is not supported on %s, where its opcodes are "
	   "not free", clashing_cpu);

  /* LTO keeps the target options of one object only, and the front end has
     checked each call against its own.  */
  if (lang_hooks.name
      && strcmp (lang_hooks.name, "GNU GIMPLE") == 0
      && !clashing_cpu)
    enabled = AES_ISE_ALL;
}

/* Define the preprocessor macros in PFILE.  */

void
aes_ise_define_macros (cpp_reader *pfile)
{
  cpp_define (pfile, "__AES_ISE_BUILTINS__");
  if (enabled)
    cpp_define (pfile, "__AES_ISE__");

  AES_ISE_FOR_EACH (insn)
    if (aes_ise_is_on (enabled, insn) && aes_ise_leads_unit (insn))
      {
	char *macro = concat ("__AES_ISE_", insn->unit, "__", NULL);
	for (char *p = macro; *p; p++)
	  *p = TOUPPER (*p);
	cpp_define (pfile, macro);
	free (macro);
      }
}

/* Name the units in the output, so that it assembles without the flag.  */

void
aes_ise_file_start (void)
{
  if (enabled)
    fprintf (asm_out_file, "\t.aes_ise %s\n",
	     aes_ise_describe_units (enabled, ",").text);
}

/* Where an instruction's operands are among the arguments of its built-in;
   -1 for one that it lacks.  */

struct argument_positions
{
  explicit argument_positions (const aes_ise_insn *insn)
  {
    count = 0;
    rd = insn->shape & AES_ISE_READS_RD ? count++ : -1;
    rs1 = count++;
    rs2 = insn->shape & AES_ISE_FORM_R ? count++ : -1;
    imm = insn->shape & AES_ISE_HAS_IMM ? count++ : -1;
  }

  int count, rd, rs1, rs2, imm;
};

static tree
register_type (const aes_ise_insn *insn)
{
  return (insn->shape & AES_ISE_READS_PAIRS
	  ? long_long_unsigned_type_node : unsigned_type_node);
}

/* Register every built-in, whichever units are on, so that a call to one that
   is off gets a useful error and LTO can mix objects.  */

void
aes_ise_init_builtins (void)
{
  AES_ISE_FOR_EACH (insn)
    {
      argument_positions at (insn);
      tree types[4];

      for (int i = 0; i < at.count; i++)
	types[i] = i == at.imm ? unsigned_type_node : register_type (insn);
      tree result = (insn->shape & AES_ISE_WRITES_RD
		     ? register_type (insn) : void_type_node);
      tree type = build_function_type_array (result, at.count, types);

      char *name = concat ("__builtin_aes_ise_", insn->name, NULL);
      tree decl = add_builtin_function (name, type, first_code + insn->slot,
					BUILT_IN_MD, NULL, NULL_TREE);
      free (name);
      TREE_NOTHROW (decl) = 1;
      TREE_READONLY (decl) = !insn->stateful;
      aes_ise_decls[insn->slot] = decl;
    }
}

bool
aes_ise_builtin_code_p (unsigned int code)
{
  return code - first_code < AES_ISE_SLOTS;
}

tree
aes_ise_builtin_decl (unsigned int code)
{
  tree decl = aes_ise_decls[code - first_code];
  return decl ? decl : error_mark_node;
}

static const aes_ise_insn *
insn_of_builtin (tree fndecl)
{
  return aes_ise_insn_in_slot (DECL_MD_FUNCTION_CODE (fndecl) - first_code);
}

static bool
legal_immediate_p (const aes_ise_insn *insn, tree imm)
{
  return tree_fits_uhwi_p (imm) && !(tree_to_uhwi (imm) & ~insn->imm_mask);
}

/* Report an error at LOC unless IMM is legal in a call to FNDECL.  */

static bool
check_immediate (location_t loc, tree fndecl, tree imm)
{
  const aes_ise_insn *insn = insn_of_builtin (fndecl);

  if (legal_immediate_p (insn, imm))
    return true;
  error_at (loc, "the immediate of %qE must be the constant %s",
	    DECL_NAME (fndecl),
	    aes_ise_describe_immediates (aes_ise_legal_immediates (insn)).text);
  return false;
}

/* Report an error at LOC unless the unit of FNDECL is on.  */

static bool
check_unit (location_t loc, tree fndecl)
{
  const aes_ise_insn *insn = insn_of_builtin (fndecl);

  if (clashing_cpu)
    error_at (loc, "%qE is not supported on %s, where its opcode is not free",
	      DECL_NAME (fndecl), clashing_cpu);
  else if (!aes_ise_is_on (enabled, insn))
    error_at (loc, "%qE needs the aes-ise unit %qs; use %<-maes-ise=%s%>",
	      DECL_NAME (fndecl), insn->unit, insn->unit);
  else
    return true;
  return false;
}

/* Implement TARGET_CHECK_BUILTIN_CALL.  An immediate that is not constant yet
   may become so by inlining or unrolling, and is checked at expansion.  */

bool
aes_ise_check_builtin_call (location_t loc, vec<location_t>, tree fndecl, tree,
			    unsigned int nargs, tree *args)
{
  if (!aes_ise_builtin_code_p (DECL_MD_FUNCTION_CODE (fndecl)))
    return true;

  argument_positions at (insn_of_builtin (fndecl));
  loc = expansion_point_location_if_in_system_header (loc);
  return (check_unit (loc, fndecl)
	  && (at.imm < 0
	      || at.count != (int) nargs
	      || TREE_CODE (args[at.imm]) != INTEGER_CST
	      || check_immediate (loc, fndecl, args[at.imm])));
}

/* Where word INDEX of a pair, in memory order, lies in its 64-bit value.  */

static unsigned int
pair_shift (unsigned int index)
{
  return (WORDS_BIG_ENDIAN ? 1 - index : index) * 32;
}

/* Compute a call to FNDECL if it has no state and ARGS are constants.  */

tree
aes_ise_fold_builtin (tree fndecl, int nargs, tree *args)
{
  const aes_ise_insn *insn = insn_of_builtin (fndecl);
  argument_positions at (insn);

  if (insn->stateful || nargs != at.count)
    return NULL_TREE;
  for (int i = 0; i < nargs; i++)
    if (TREE_CODE (args[i]) != INTEGER_CST)
      return NULL_TREE;
  if (at.imm >= 0 && !legal_immediate_p (insn, args[at.imm]))
    return NULL_TREE;

  auto value = [&] (int position) -> uint64_t
    {
      return position < 0 ? 0 : TREE_INT_CST_LOW (args[position]);
    };
  bool pairs = insn->shape & AES_ISE_READS_PAIRS;
  unsigned int first = pairs ? pair_shift (0) : 0;
  unsigned int updated = pairs ? pair_shift (value (at.imm) & 1) : 0;

  aes_ise_operands x = {};
  x.rd = value (at.rd) >> updated;
  x.rs1 = value (at.rs1) >> first;
  x.rs2 = value (at.rs2) >> first;
  x.rs1_next = value (at.rs1) >> pair_shift (1);
  x.rs2_next = value (at.rs2) >> pair_shift (1);
  x.imm = value (at.imm);

  uint64_t kept = value (at.rd) & ~((uint64_t) 0xffffffff << updated);
  uint64_t result = aes_ise_execute (insn->slot, x);
  return build_int_cstu (register_type (insn), kept | result << updated);
}

/* Expand the call EXP.  CLASHING_MODE names the current instruction encoding
   if that lacks the extension.  */

rtx
aes_ise_expand_builtin (tree exp, const char *clashing_mode)
{
  tree fndecl = get_callee_fndecl (exp);
  const aes_ise_insn *insn = insn_of_builtin (fndecl);
  machine_mode mode = TYPE_MODE (register_type (insn));
  location_t loc
    = expansion_point_location_if_in_system_header (EXPR_LOCATION (exp));
  argument_positions at (insn);
  tree imm = at.imm < 0 ? integer_zero_node : CALL_EXPR_ARG (exp, at.imm);

  if (clashing_mode)
    error_at (loc, "%qE is not supported in %s code", DECL_NAME (fndecl),
	      clashing_mode);
  if (clashing_mode
      || !check_unit (loc, fndecl)
      || !check_immediate (loc, fndecl, imm))
    return const0_rtx;

  auto operand = [&] (int position) -> rtx
    {
      if (position < 0)
	return const0_rtx;
      rtx x = expand_normal (CALL_EXPR_ARG (exp, position));
      if (x == const0_rtx && mode == SImode && position != at.rd)
	return x;
      return REG_P (x) && !HARD_REGISTER_P (x) ? x : copy_to_mode_reg (mode, x);
    };
  last_user = DECL_UID (current_function_decl);
  rtx rd = operand (at.rd);
  rtx rs1 = operand (at.rs1);
  rtx rs2 = operand (at.rs2);
  rtvec operands = gen_rtvec (at.rd < 0 ? 4 : 5, GEN_INT (insn->slot),
			      GEN_INT (tree_to_uhwi (imm)), rs1, rs2, rd);

  if (!(insn->shape & AES_ISE_WRITES_RD))
    {
      emit_insn (gen_rtx_UNSPEC_VOLATILE (VOIDmode, operands, UNSPEC_AES_ISE));
      return const0_rtx;
    }

  rtx result = gen_reg_rtx (mode);
  emit_insn (gen_rtx_SET (result,
			  gen_rtx_fmt_Ei (insn->stateful
					  ? UNSPEC_VOLATILE : UNSPEC,
					  mode, operands, UNSPEC_AES_ISE)));
  return result;
}

/* Whether the RTL of the current function was given an instruction of the
   extension.  */

bool
aes_ise_used_p (void)
{
  return last_user && last_user == DECL_UID (current_function_decl);
}

/* Output the instruction in SLOT with the given operands.  */

const char *
aes_ise_output (rtx slot, rtx imm, rtx rd, rtx rs1, rtx rs2)
{
  const aes_ise_insn *insn = aes_ise_insn_in_slot (INTVAL (slot));
  bool has_rd = insn->shape & AES_ISE_WRITES_RD;

  if (insn->shape & AES_ISE_READS_PAIRS)
    rd = gen_raw_REG (SImode, REGNO (rd) + (INTVAL (imm) & 1));

  rtx operands[] = { rd, rs1, rs2, imm };
  char *text
    = concat (insn->name, "\t",
	      has_rd && AES_ISE_RD_FIRST ? "%0, " : "",
	      AES_ISE_SOURCE_FORMAT "1",
	      (insn->shape & AES_ISE_FORM_R
	       ? ", " AES_ISE_SOURCE_FORMAT "2" : ""),
	      insn->shape & AES_ISE_HAS_IMM ? ", %3" : "",
	      has_rd && !AES_ISE_RD_FIRST ? ", %0" : "",
	      NULL);
  output_asm_insn (text, operands);
  free (text);
  return "";
}

bool
aes_ise_unspec_p (const_rtx x)
{
  return ((GET_CODE (x) == UNSPEC || GET_CODE (x) == UNSPEC_VOLATILE)
	  && XINT (x, 1) == UNSPEC_AES_ISE);
}

/* The COST of a dependency of DEP_TYPE on PRODUCER, given its latency.  Every
   unit takes an instruction each cycle, so nothing else is reserved.  */

int
aes_ise_adjust_cost (int dep_type, rtx_insn *producer, int cost)
{
  rtx set = PATTERN (producer);

  if (dep_type != REG_DEP_TRUE
      || GET_CODE (set) != SET
      || !aes_ise_unspec_p (SET_SRC (set)))
    return cost;

  const aes_ise_insn *insn
    = aes_ise_insn_in_slot (INTVAL (XVECEXP (SET_SRC (set), 0, 0)));
  int latency = aes_ise_is_on (pipelined, insn) ? 2 : insn->latency;
  return MAX (cost, latency);
}

#include "gt-aes-ise.h"
