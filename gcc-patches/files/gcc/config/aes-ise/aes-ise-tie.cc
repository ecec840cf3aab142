/* A pass that gives an old rd and its result one pseudo.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* A round is chains of instructions that each merge into rd.  The register
   allocator only prefers to keep a chain in one register, and where it does
   not, it adds moves.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "rtl.h"
#include "df.h"
#include "memmodel.h"
#include "tm_p.h"
#include "emit-rtl.h"
#include "tree-pass.h"

/* The first instruction that mentions OLD, if the life of OLD lies within the
   block of LAST and ends there.  */

static rtx_insn *
start_of_life (rtx old, rtx_insn *last)
{
  basic_block bb = BLOCK_FOR_INSN (last);
  rtx_insn *first = last;

  if (REGNO_REG_SET_P (df_get_live_in (bb), REGNO (old)))
    return NULL;
  for (df_ref chain : { DF_REG_DEF_CHAIN (REGNO (old)),
			DF_REG_USE_CHAIN (REGNO (old)),
			DF_REG_EQ_USE_CHAIN (REGNO (old)) })
    for (df_ref ref = chain; ref; ref = DF_REF_NEXT_REG (ref))
      {
	rtx_insn *insn = DF_REF_INSN (ref);
	if (DEBUG_INSN_P (insn))
	  continue;
	if (BLOCK_FOR_INSN (insn) != bb
	    || DF_INSN_LUID (insn) > DF_INSN_LUID (last))
	  return NULL;
	if (DF_INSN_LUID (insn) < DF_INSN_LUID (first))
	  first = insn;
      }
  return first;
}

/* If INSN merges into a value that it is the last to use, compute that value
   in the destination of INSN.  */

static void
tie_to_destination (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  if (GET_CODE (set) != SET
      || !aes_ise_unspec_p (SET_SRC (set))
      || XVECLEN (SET_SRC (set), 0) != 5)
    return;

  rtx dest = SET_DEST (set), old = XVECEXP (SET_SRC (set), 0, 4);
  if (!REG_P (dest) || HARD_REGISTER_P (dest)
      || !REG_P (old) || HARD_REGISTER_P (old)
      || reg_mentioned_p (dest, SET_SRC (set)))
    return;

  rtx_insn *first = start_of_life (old, insn);
  if (!first)
    return;
  for (rtx_insn *i = first; i != insn; i = NEXT_INSN (i))
    if (NONDEBUG_INSN_P (i)
	&& (!NONJUMP_INSN_P (i) || reg_mentioned_p (dest, PATTERN (i))))
      return;

  /* A note that equates either register to a value no longer holds.  */
  remove_reg_equal_equiv_notes_for_regno (REGNO (old));
  remove_reg_equal_equiv_notes_for_regno (REGNO (dest));
  for (rtx_insn *i = first; i != NEXT_INSN (insn); i = NEXT_INSN (i))
    if (INSN_P (i) && reg_mentioned_p (old, PATTERN (i)))
      {
	PATTERN (i) = replace_rtx (copy_insn (PATTERN (i)), old, dest);
	df_insn_rescan (i);
      }
}

namespace {

const pass_data pass_data_aes_ise_tie =
{
  RTL_PASS, "aes_ise_tie", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, TODO_df_finish
};

class pass_aes_ise_tie : public rtl_opt_pass
{
public:
  explicit pass_aes_ise_tie (gcc::context *ctxt)
    : rtl_opt_pass (pass_data_aes_ise_tie, ctxt)
  {}

  bool gate (function *) final override
  {
    return optimize && aes_ise_used_p ();
  }

  unsigned int execute (function *fn) final override
  {
    basic_block bb;
    rtx_insn *insn;

    df_set_flags (DF_EQ_NOTES);
    df_analyze ();
    /* Backwards, so that a whole chain takes the register of its end.  */
    FOR_EACH_BB_FN (bb, fn)
      FOR_BB_INSNS_REVERSE (bb, insn)
	if (NONJUMP_INSN_P (insn))
	  tie_to_destination (insn);
    return 0;
  }
};

} // anon namespace

rtl_opt_pass *
make_pass_aes_ise_tie (gcc::context *ctxt)
{
  return new pass_aes_ise_tie (ctxt);
}
