/* The driver's choice among the installed multilibs.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#define INCLUDE_MAP
#define INCLUDE_STRING
#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "multilib-flags.h"
#include "multilib-driver.h"
#include <dirent.h>

/* The folder of each multilib but the default one.  */
static std::map<multilib_flags, std::string> installed;

/* Read FOLDER, which is INSTALLED_MULTILIBS on the library path, or null.  */

void
read_installed_multilibs (const char *folder)
{
  DIR *listing = folder ? opendir (folder) : NULL;
  if (!listing)
    return;

  while (struct dirent *entry = readdir (listing))
    {
      std::string path = std::string (folder) + DIR_SEPARATOR + entry->d_name;
      char line[256];

      if (FILE *file = fopen (path.c_str (), "r"))
	{
	  if (fgets (line, sizeof line, file))
	    if (multilib_flags flags
		= multilib_flags_of_text ({ line, strcspn (line, "\n") }))
	      installed[flags] = entry->d_name;
	  fclose (file);
	}
    }
  closedir (listing);
}

/* The folder of the multilib that has the most important of the flags that
   SWITCHES ask for and no other, or null for the default.  */

const char *
choose_installed_multilib (const vec<const char *> &switches)
{
  multilib_flags wanted = multilib_flags_of_switches (switches);
  const char *best = NULL;

  for (const auto &multilib : installed)
    if (!(multilib.first & ~wanted))
      best = multilib.second.c_str ();
  return best;
}

/* The option that has the linker check the libraries against SWITCHES, or
   null if any will do.  */

const char *
multilib_linker_option (const vec<const char *> &switches)
{
  multilib_flags wanted = multilib_flags_of_switches (switches);
  if (!wanted)
    return NULL;

  std::string list = multilib_flags_text (wanted, ",-");
  return concat ("--multilib-flags=", list.c_str () + 1, NULL);
}

/* Continue the output of -print-multi-lib.  */

void
print_installed_multilibs (void)
{
  for (const auto &multilib : installed)
    printf ("%s;%s\n", multilib.second.c_str (),
	    multilib_flags_text (multilib.first, "@").c_str ());
}
