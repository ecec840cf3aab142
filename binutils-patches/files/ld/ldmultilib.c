/* ldmultilib.c -- check that libraries were built for the program's CPU.

   This file is part of the GNU Binutils, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

/* GCC gives each object a section .multilib, which no program keeps.  It is
   a list of strings:

     flags FLAG...        the object was built with these multilib flags
     suits FLAG           and may stand in for one built with FLAG
     with FLAG NAME       callers of the function NAME must have FLAG
     without FLAG NAME    they must not have it

   An object without the section is not checked.  */

#include "sysdep.h"
#include "bfd.h"
#include "bfdlink.h"
#include "ctf-api.h"
#include "libiberty.h"
#include "ld.h"
#include "ldmain.h"
#include "ldmisc.h"
#include "ldmultilib.h"

struct record
{
  struct record *next;
  bfd *abfd;
  char *strings, *end;
  /* Each flag has a space before it.  */
  const char *flags;
};

static struct record *records;

/* The flags of --multilib-flags, in the same form.  */
static const char *link_flags = "";

/* Handle --multilib-flags=LIST, where LIST has commas between the flags.  */

void
ldmultilib_set_flags (const char *list)
{
  char *flags = concat (" ", list, (const char *) NULL);
  char *comma;

  while ((comma = strchr (flags, ',')) != NULL)
    *comma = ' ';
  link_flags = flags;
}

/* What follows KEY in the next string of RECORD that starts so.  AFTER is the
   last result, or null at first.  */

static const char *
next_entry (const struct record *record, const char *key, const char *after)
{
  const char *entry = after ? after + strlen (after) + 1 : record->strings;

  for (; entry < record->end; entry += strlen (entry) + 1)
    if (startswith (entry, key))
      return entry + strlen (key);
  return NULL;
}

static void
read_records (void)
{
  struct record **last = &records;
  bfd *abfd;

  for (abfd = link_info.input_bfds; abfd; abfd = abfd->link.next)
    {
      asection *section = bfd_get_section_by_name (abfd, ".multilib");
      struct record *record;
      bfd_byte *contents;

      if (!section
	  || section->size == 0
	  || !bfd_malloc_and_get_section (abfd, section, &contents))
	continue;

      record = XCNEW (struct record);
      record->abfd = abfd;
      record->strings = (char *) contents;
      record->end = record->strings + section->size;
      record->end[-1] = '\0';
      record->flags = next_entry (record, "flags", NULL);
      *last = record;
      last = &record->next;
    }
}

/* The record of the object that defines SYMBOL, or null.  */

static const struct record *
definer_of (const char *symbol)
{
  struct bfd_link_hash_entry *h
    = bfd_link_hash_lookup (link_info.hash, symbol, false, false, true);
  const struct record *record;

  if (h && (h->type == bfd_link_hash_defined
	    || h->type == bfd_link_hash_defweak))
    for (record = records; record; record = record->next)
      if (record->abfd == h->u.def.section->owner)
	return record;
  return NULL;
}

/* The length of the first flag of FLAGS, with the space before it.  */

static size_t
flag_length (const char *flags)
{
  return 1 + strcspn (flags + 1, " ");
}

/* Whether the first flag of FLAG is among FLAGS, which may be null.  */

static bool
has_flag (const char *flags, const char *flag)
{
  for (; flags && *flags; flags += flag_length (flags))
    if (flag_length (flags) == flag_length (flag)
	&& strncmp (flags, flag, flag_length (flag)) == 0)
      return true;
  return false;
}

static void
say_how_to_add (const char *flags)
{
  const char *cpu
    = bfd_get_arch (link_info.output_bfd) == bfd_arch_sparc ? "sparc" : "mips";

  if (strcmp (flags, link_flags) != 0)
    einfo (_("%P: note: the link needs the same options as the compiler\n"));
  if (*flags)
    einfo (_("%P: note: to add the toolchain's libraries for this CPU, run: "
	     "./build.sh multilib %s%s\n"), cpu, flags);
}

/* The first member of an archive that lacks one of FLAGS, or null.  Set
   *MISSING to that flag.  */

static bfd *
unfit_member (const char *flags, const char **missing)
{
  const struct record *record;

  for (record = records; record; record = record->next)
    if (record->flags && record->abfd->my_archive)
      for (*missing = flags; **missing; *missing += flag_length (*missing))
	if (!has_flag (record->flags, *missing)
	    && !has_flag (next_entry (record, "suits", NULL), *missing))
	  return record->abfd;
  return NULL;
}

/* Warn and return true if a library is not built for a CPU with FLAGS.  */

static bool
warn_of_unfit_library (const char *flags)
{
  const char *missing;
  bfd *member = unfit_member (flags, &missing);
  char *flag;

  if (!member)
    return false;
  flag = xstrndup (missing, flag_length (missing));
  einfo (_("%P: warning: %pB was built without%s, and may not be right "
	   "for this CPU\n"), member, flag);
  free (flag);
  return true;
}

/* Report an error and return true if CALLER breaks a rule of KEY, "with" or
   "without", that CALLEE has for its function NAME.  */

static bool
breaks_rule (const struct record *caller, const struct record *callee,
	     const char *key, const char *name)
{
  bool needed = strcmp (key, "with") == 0;
  const char *rule = NULL;

  while ((rule = next_entry (callee, key, rule)) != NULL)
    if (*rule == ' '
	&& rule[flag_length (rule)] == ' '
	&& strcmp (rule + flag_length (rule) + 1, name) == 0
	&& has_flag (caller->flags, rule) != needed)
      {
	char *flag = xstrndup (rule, flag_length (rule));

	einfo (_("%X%P: error: %pB was built %s%s, so its calls to `%pT' "
		 "in %pB, which was built %s it, would go wrong\n"),
	       caller->abfd, needed ? "without" : "with", flag, name,
	       callee->abfd, key);
	free (flag);
	return true;
      }
  return false;
}

/* Report an error and return true if a call of CALLER's would go wrong.  */

static bool
makes_wrong_call (const struct record *caller)
{
  asymbol **symbols;
  unsigned int i;

  if (!caller->flags || !bfd_generic_link_read_symbols (caller->abfd))
    return false;

  symbols = bfd_get_outsymbols (caller->abfd);
  for (i = 0; i < bfd_get_symcount (caller->abfd); i++)
    if (bfd_is_und_section (symbols[i]->section))
      {
	const char *name = symbols[i]->name;
	const struct record *callee = definer_of (name);

	if (callee
	    && (breaks_rule (caller, callee, "with", name)
		|| breaks_rule (caller, callee, "without", name)))
	  return true;
      }
  return false;
}

/* Check the inputs, once all are open.  */

void
ldmultilib_check (void)
{
  const struct record *record, *program;
  const char *advised = NULL;

  if (!command_line.warn_mismatch || bfd_link_relocatable (&link_info))
    return;
  read_records ();

  /* A makefile may name the CPU only to the compiler, so ask main too.  */
  program = definer_of ("main");
  if (warn_of_unfit_library (link_flags))
    advised = link_flags;
  else if (program
	   && program->flags
	   && warn_of_unfit_library (program->flags))
    advised = program->flags;

  for (record = records; record; record = record->next)
    if (makes_wrong_call (record))
      {
	advised = record->flags;
	break;
      }

  if (advised)
    say_how_to_add (advised);
}
