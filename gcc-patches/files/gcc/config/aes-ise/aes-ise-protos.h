/* Interface of the aes-ise extension to the back ends.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#ifndef GCC_AES_ISE_PROTOS_H
#define GCC_AES_ISE_PROTOS_H

extern void aes_ise_option_override (std::initializer_list<const char *>);
extern void aes_ise_define_macros (struct cpp_reader *);
extern void aes_ise_file_start (void);
extern void aes_ise_init_builtins (void);
extern bool aes_ise_builtin_code_p (unsigned int);
extern bool aes_ise_used_p (void);
extern rtl_opt_pass *make_pass_aes_ise_tie (gcc::context *);

#ifdef TREE_CODE
extern tree aes_ise_builtin_decl (unsigned int);
extern bool aes_ise_check_builtin_call (location_t, vec<location_t>, tree,
					tree, unsigned int, tree *);
extern tree aes_ise_fold_builtin (tree, int, tree *);
extern bool aes_ise_guarded_function_p (const_tree);
#ifdef RTX_CODE
extern rtx aes_ise_expand_builtin (tree, const char *);
#endif
#endif

#ifdef RTX_CODE
extern const char *aes_ise_output (rtx, rtx, rtx, rtx, rtx);
extern bool aes_ise_unspec_p (const_rtx);
extern int aes_ise_unspec_may_trap_p (const_rtx, unsigned int);
extern bool aes_ise_guarded_rtx_p (rtx);
extern bool aes_ise_may_guard_p (basic_block);
extern int aes_ise_adjust_cost (int, rtx_insn *, int);
#endif

#endif
