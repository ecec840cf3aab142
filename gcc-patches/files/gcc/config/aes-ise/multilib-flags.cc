/* The options that libraries have to be built with too.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#define INCLUDE_STRING
#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "fnmatch.h"
#include "multilib-flags.h"

struct multilib_flag
{
  /* The one spelling that libraries are built with.  */
  const char *name;
  bool passes_floats;
  /* Globs for the switches that mean it, and for those that otherwise take it
     back.  The last switch that matches counts.  */
  const char *given_by;
  const char *undone_by;
};

#define FIX(CPU) { "mfix-" CPU, false, "mfix-" CPU, "mno-fix-" CPU }

/* A fix that -march=CPU turns on.  */
#define DEFAULT_FIX(CPU) \
  { "mfix-" CPU, false, "mfix-" CPU " march=" CPU, "mno-fix-" CPU }

/* What matters most comes first.  The default CPU has none of these.  */
static const multilib_flag table[] =
{
#ifdef SPARC_STACK_BIAS
  { "msoft-float", true, "msoft-float mno-fpu mcpu=f930 mcpu=sparclite86x",
    "mhard-float mfpu" },
  { "mflat", false, "mflat", "mno-flat" },
  { "mcpu=v7", false,
    "mcpu=*v7 mcpu=cypress mcpu=sparcl* mcpu=f93? mcpu=tsc701", "mcpu=*" },
  FIX ("at697f"),
  FIX ("ut699"),
  FIX ("ut700"),
  FIX ("gr712rc")
#else
#define ANY_ISA "mips[1-5] mips32* mips64*"
  { "EL", false, "EL mel", "EB meb" },
  { "mnan=2008", false, "mnan=2008", "mnan=*" },
  { "mhard-float", true, "mhard-float", "msoft-float" },
  { "msingle-float", true, "msingle-float", "mdouble-float msoft-float" },
  { "mfp64", true, "mfp64", "mfp32 mfpxx msoft-float" },
  { "mmicromips", false, "mmicromips", "mno-micromips" },
  /* The driver adds the ISA of any -march=.  */
  { "march=mips1", false, "mips1 march=mips1", ANY_ISA },
  { "march=mips2", false, "mips[2-5] march=mips2", ANY_ISA },
  { "march=mips32", false, "mips32 mips64 march=mips32", ANY_ISA },
  FIX ("24k"),
  DEFAULT_FIX ("r4000"),
  DEFAULT_FIX ("r4400"),
  DEFAULT_FIX ("r5900"),
  DEFAULT_FIX ("r10000"),
  FIX ("rm7000"),
  FIX ("sb1"),
  FIX ("vr4120"),
  FIX ("vr4130"),
  { "mfix4300", false, "mfix4300", "mno-fix4300" }
#endif
};

static multilib_flags
bit_of (const multilib_flag &flag)
{
  return 1u << (std::end (table) - 1 - &flag);
}

/* Whether WORD matches one of GLOBS, which have spaces between them.  */

static bool
matches_p (const char *word, const char *globs)
{
  while (*globs)
    {
      size_t length = strcspn (globs, " ");
      if (fnmatch (std::string (globs, length).c_str (), word, 0) == 0)
	return true;
      globs += length + (globs[length] == ' ');
    }
  return false;
}

multilib_flags
multilib_float_flags (void)
{
  multilib_flags flags = 0;

  for (const multilib_flag &flag : table)
    if (flag.passes_floats)
      flags |= bit_of (flag);
  return flags;
}

multilib_flags
multilib_flags_of_switches (const vec<const char *> &switches)
{
  multilib_flags flags = 0;

  for (const char *word : switches)
    for (const multilib_flag &flag : table)
      if (matches_p (word, flag.given_by))
	flags |= bit_of (flag);
      else if (matches_p (word, flag.undone_by))
	flags &= ~bit_of (flag);
  return flags;
}

std::string
multilib_flags_text (multilib_flags flags, const char *before)
{
  std::string text;

  for (const multilib_flag &flag : table)
    if (flags & bit_of (flag))
      text.append (before).append (flag.name);
  return text;
}

multilib_flags
multilib_flags_of_text (const std::string &text)
{
  std::string padded = " " + text + " ";
  multilib_flags flags = 0;

  for (const multilib_flag &flag : table)
    if (padded.find (multilib_flags_text (bit_of (flag), " -") + " ")
	!= std::string::npos)
      flags |= bit_of (flag);
  return flags;
}
