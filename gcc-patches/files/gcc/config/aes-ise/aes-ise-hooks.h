/* Target hooks of the aes-ise extension.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* A back end includes this just before it defines targetm, having defined
   aes_ise_clashing_cpu and aes_ise_clashing_mode.  Each hook here wraps the
   one that the back end chose.  */

static void
aes_ise_hook_option_override (void)
{
  TARGET_OPTION_OVERRIDE ();
  aes_ise_option_override (aes_ise_clashing_cpu ());
}

static void
aes_ise_hook_file_start (void)
{
  TARGET_ASM_FILE_START ();
  aes_ise_file_start ();
}

static void
aes_ise_hook_init_builtins (void)
{
  TARGET_INIT_BUILTINS ();
  aes_ise_init_builtins ();
}

static tree
aes_ise_hook_builtin_decl (unsigned int code, bool initialize_p)
{
  if (aes_ise_builtin_code_p (code))
    return aes_ise_builtin_decl (code);
  return TARGET_BUILTIN_DECL (code, initialize_p);
}

static tree
aes_ise_hook_fold_builtin (tree fndecl, int nargs, tree *args, bool ignore)
{
  if (aes_ise_builtin_code_p (DECL_MD_FUNCTION_CODE (fndecl)))
    return aes_ise_fold_builtin (fndecl, nargs, args);
  return TARGET_FOLD_BUILTIN (fndecl, nargs, args, ignore);
}

static rtx
aes_ise_hook_expand_builtin (tree exp, rtx target, rtx subtarget,
			     machine_mode mode, int ignore)
{
  if (aes_ise_builtin_code_p (DECL_MD_FUNCTION_CODE (get_callee_fndecl (exp))))
    return aes_ise_expand_builtin (exp, aes_ise_clashing_mode ());
  return TARGET_EXPAND_BUILTIN (exp, target, subtarget, mode, ignore);
}

/* A CPU without the unit traps, so an instruction must stay behind any
   run-time test that guards it.  */

static int
aes_ise_hook_unspec_may_trap_p (const_rtx x, unsigned flags)
{
  return aes_ise_unspec_p (x) || TARGET_UNSPEC_MAY_TRAP_P (x, flags);
}

static int
aes_ise_hook_adjust_cost (rtx_insn *insn, int dep_type, rtx_insn *producer,
			  int cost, unsigned int weakness)
{
  cost = TARGET_SCHED_ADJUST_COST (insn, dep_type, producer, cost, weakness);
  if (dep_type == REG_DEP_TRUE)
    cost = MAX (cost, aes_ise_latency (producer));
  return tune_pipeline_adjust_cost (dep_type, cost);
}

static int
aes_ise_hook_reorder (FILE *file, int verbose, rtx_insn **ready, int *n_ready,
		      int cycle)
{
  decltype (targetm.sched.reorder) wrapped = TARGET_SCHED_REORDER;

  tune_pipeline_reorder (ready, *n_ready);
  if (wrapped)
    return wrapped (file, verbose, ready, n_ready, cycle);
  return TARGET_SCHED_ISSUE_RATE ();
}

#undef TARGET_OPTION_OVERRIDE
#define TARGET_OPTION_OVERRIDE aes_ise_hook_option_override
#undef TARGET_ASM_FILE_START
#define TARGET_ASM_FILE_START aes_ise_hook_file_start
#undef TARGET_INIT_BUILTINS
#define TARGET_INIT_BUILTINS aes_ise_hook_init_builtins
#undef TARGET_BUILTIN_DECL
#define TARGET_BUILTIN_DECL aes_ise_hook_builtin_decl
#undef TARGET_CHECK_BUILTIN_CALL
#define TARGET_CHECK_BUILTIN_CALL aes_ise_check_builtin_call
#undef TARGET_FOLD_BUILTIN
#define TARGET_FOLD_BUILTIN aes_ise_hook_fold_builtin
#undef TARGET_EXPAND_BUILTIN
#define TARGET_EXPAND_BUILTIN aes_ise_hook_expand_builtin
#undef TARGET_UNSPEC_MAY_TRAP_P
#define TARGET_UNSPEC_MAY_TRAP_P aes_ise_hook_unspec_may_trap_p
#undef TARGET_SCHED_ADJUST_COST
#define TARGET_SCHED_ADJUST_COST aes_ise_hook_adjust_cost
#undef TARGET_SCHED_REORDER
#define TARGET_SCHED_REORDER aes_ise_hook_reorder
