/* The driver's choice among the installed multilibs.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#ifndef GCC_MULTILIB_DRIVER_H
#define GCC_MULTILIB_DRIVER_H

extern void read_installed_multilibs (const char *);
extern const char *choose_installed_multilib (const vec<const char *> &);
extern const char *multilib_linker_option (const vec<const char *> &);
extern void print_installed_multilibs (void);

#endif
