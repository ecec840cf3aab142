/* Interface of the aes-ise extension to the back ends.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#ifndef GCC_AES_ISE_PROTOS_H
#define GCC_AES_ISE_PROTOS_H

extern void aes_ise_option_override (const char *);
extern void aes_ise_define_macros (struct cpp_reader *);
extern void aes_ise_file_start (void);
extern void aes_ise_init_builtins (void);
extern bool aes_ise_builtin_code_p (unsigned int);

#ifdef TREE_CODE
extern tree aes_ise_builtin_decl (unsigned int);
extern bool aes_ise_check_builtin_call (location_t, vec<location_t>, tree,
					tree, unsigned int, tree *);
extern tree aes_ise_fold_builtin (tree, int, tree *);
#ifdef RTX_CODE
extern rtx aes_ise_expand_builtin (tree, const char *);
#endif
#endif

#ifdef RTX_CODE
extern const char *aes_ise_output (rtx, rtx, rtx, rtx, rtx);
extern bool aes_ise_unspec_p (const_rtx);
extern int aes_ise_latency (rtx_insn *);

extern bool tune_pipeline_doubleword_p (rtx_insn *);
extern bool tune_pipeline_branch_p (rtx_insn *, rtx_insn *);
extern int tune_pipeline_adjust_cost (int, int);
extern void tune_pipeline_reorder (rtx_insn **, int);
#endif

#endif
