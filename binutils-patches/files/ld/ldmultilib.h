/* ldmultilib.h -- check that libraries were built for the program's CPU.

   This file is part of the GNU Binutils, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

#ifndef LDMULTILIB_H
#define LDMULTILIB_H

extern void ldmultilib_set_flags (const char *);
extern void ldmultilib_check (void);

#endif
