/* Linking for sparc-elf and mips-elf with the aes-ise runtime.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* Without -specs=, a program runs under user-mode QEMU.  */
#undef STARTFILE_SPEC
#define STARTFILE_SPEC "crt0.o%s crti.o%s crtbegin.o%s"

#undef LIB_SPEC
#define LIB_SPEC "--start-group -lc -lqemu-user --end-group"
