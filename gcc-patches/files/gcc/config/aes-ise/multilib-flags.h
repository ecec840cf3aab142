/* The options that libraries have to be built with too.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#ifndef GCC_MULTILIB_FLAGS_H
#define GCC_MULTILIB_FLAGS_H

/* A bit for each row of the table in multilib-flags.cc.  Of two sets, the
   larger number has the flag that matters more.  */
typedef unsigned int multilib_flags;

/* The flags that change how floating-point values are passed.  */
extern multilib_flags multilib_float_flags (void);

/* The flags that SWITCHES ask for.  Each lacks its leading hyphen.  */
extern multilib_flags multilib_flags_of_switches (const vec<const char *> &);

/* Write FLAGS with BEFORE ahead of each, in place of its hyphen.  */
extern std::string multilib_flags_text (multilib_flags flags,
					const char *before);

/* Read what multilib_flags_text writes when BEFORE is " -".  */
extern multilib_flags multilib_flags_of_text (const std::string &);

#endif
