/* Multilibs that are added after GCC is built.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* A folder on the library path, with a file for each installed multilib.  The
   file has the name of the multilib's folder and holds its flags.  */
#define INSTALLED_MULTILIBS "multilibs"

extern void multilib_record_flags (void);
#define SUBTARGET_FILE_END multilib_record_flags
