/* Linking for sparc-elf and mips-elf with the aes-ise runtime.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* Without -specs=, a program runs under user-mode QEMU.  */
#undef STARTFILE_SPEC
#define STARTFILE_SPEC "crt0.o%s crti.o%s crtbegin.o%s"

/* nano.specs replaces the C library, and nosys.specs the system calls.  */
#undef SUBTARGET_EXTRA_SPECS
#define SUBTARGET_EXTRA_SPECS \
  { "c_library", "-lc" }, \
  { "system_calls", "-lqemu-user" }

#undef LIB_SPEC
#define LIB_SPEC \
  "--start-group %(c_library) %(system_calls) -latomic --end-group"

#ifdef SPARC_STACK_BIAS
/* What LEON's assembly code tests to choose its own workarounds.  */
#define TARGET_OS_CPP_BUILTINS()					\
  do									\
    {									\
      if (sparc_fix_b2bst)						\
	builtin_define ("__FIX_LEON3FT_B2BST");				\
      if (sparc_fix_ut699 || sparc_fix_ut700 || sparc_fix_gr712rc)	\
	builtin_define ("__FIX_LEON3FT_TN0018");			\
    }									\
  while (0)
#endif
