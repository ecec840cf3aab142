/* Keep the instructions of the aes-ise extension behind their guards.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* A CPU without the unit traps, so an instruction must stay behind any
   run-time test for the unit.  Saying that it may trap keeps it behind a
   branch.  But a test may also end in a call that does not return, or in a
   loop that waits or halts, and some passes move trapping code above those.
   They are told to leave the instructions alone, though only where there
   could be such a test: cipher code needs them.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "memmodel.h"
#include "tm_p.h"
#include "cgraph.h"
#include "targhooks.h"
#include "tree-pass.h"

/* Set in ENDS the blocks from which the current function can be left.  The
   others halt, in a loop with no way out.  */

static void
find_blocks_that_end (bitmap ends)
{
  auto_vec<basic_block> unvisited;
  basic_block bb;

  /* PRE gives such a loop a fake edge to the exit.  */
  FOR_ALL_BB_FN (bb, cfun)
    if (EDGE_COUNT (bb->succs) == 0
	|| (single_succ_p (bb) && (single_succ_edge (bb)->flags & EDGE_FAKE)))
      {
	bitmap_set_bit (ends, bb->index);
	unvisited.safe_push (bb);
      }

  while (!unvisited.is_empty ())
    for (edge e : unvisited.pop ()->preds)
      if (!(e->flags & EDGE_FAKE) && bitmap_set_bit (ends, e->src->index))
	unvisited.safe_push (e->src);
}

/* Whether a statement of BB could be what a loop waits on.  GIMPLE's passes
   already allow for a call that may not return.  */

static bool
gimple_may_guard_p (basic_block bb)
{
  for (auto i = gsi_start_bb (bb); !gsi_end_p (i); gsi_next (&i))
    if (gasm *text = dyn_cast <gasm *> (gsi_stmt (i)))
      {
	if (gimple_asm_volatile_p (text) && *gimple_asm_string (text))
	  return true;
      }
    else if (gimple_has_volatile_ops (gsi_stmt (i))
	     && !gimple_clobber_p (gsi_stmt (i)))
      return true;
  return false;
}

/* Whether an insn of BB could be what a loop waits on, or a call that does not
   return.  */

static bool
rtl_may_guard_p (basic_block bb)
{
  rtx_insn *insn;

  FOR_BB_INSNS (bb, insn)
    if (CALL_P (insn) && !SIBLING_CALL_P (insn))
      return true;
    else if (NONDEBUG_INSN_P (insn) && volatile_refs_p (PATTERN (insn)))
      {
	rtx text = extract_asm_operands (PATTERN (insn));
	if (!text || *ASM_OPERANDS_TEMPLATE (text))
	  return true;
      }
  return false;
}

/* The indices of the blocks of the current function that could hold such a
   test.  The answer is kept until the pass ends.  */

static const vec<int> &
guard_blocks (void)
{
  static std::pair<const opt_pass *, unsigned int> asked;
  static vec<int> answer;
  decltype (asked) now (current_pass, DECL_UID (current_function_decl));
  basic_block bb;

  if (asked != now)
    {
      auto_bitmap ends;

      asked = now;
      find_blocks_that_end (ends);
      answer.truncate (0);
      FOR_EACH_BB_FN (bb, cfun)
	if (!bitmap_bit_p (ends, bb->index)
	    || (bb->flags & BB_RTL
		? rtl_may_guard_p (bb) : gimple_may_guard_p (bb)))
	  answer.safe_push (bb->index);
    }
  return answer;
}

static bool
builtin_p (const_tree fndecl)
{
  return (fndecl_built_in_p (fndecl, BUILT_IN_MD)
	  && aes_ise_builtin_code_p (DECL_MD_FUNCTION_CODE (fndecl)));
}

static bool
unit_calls_builtin_p (void)
{
  cgraph_node *node;

  FOR_EACH_FUNCTION (node)
    if (builtin_p (node->decl))
      return true;
  return false;
}

/* Implement TARGET_UNSPEC_MAY_TRAP_P.  */

int
aes_ise_unspec_may_trap_p (const_rtx x, unsigned int flags)
{
  return aes_ise_unspec_p (x) || default_unspec_may_trap_p (x, flags);
}

/* Implement TARGET_GUARDED_RTX_P.  */

bool
aes_ise_guarded_rtx_p (rtx x)
{
  return aes_ise_unspec_p (x);
}

/* Implement TARGET_MAY_GUARD_P.  */

bool
aes_ise_may_guard_p (basic_block bb)
{
  return guard_blocks ().contains (bb->index);
}

/* Implement TARGET_GUARDED_FUNCTION_P.  A function that was found to be const
   may call a built-in, so those of such a translation unit count too.  */

bool
aes_ise_guarded_function_p (const_tree fndecl)
{
  static const bool any_builtin = unit_calls_builtin_p ();

  return ((builtin_p (fndecl) || (any_builtin && !fndecl_built_in_p (fndecl)))
	  && !guard_blocks ().is_empty ());
}
