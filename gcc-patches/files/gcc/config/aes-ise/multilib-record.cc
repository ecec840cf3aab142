/* Tell the linker which multilib flags an object was built with.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

/* ld/ldmultilib.c describes the section.  */

#define IN_TARGET_CODE 1

#define INCLUDE_STRING
#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"
#include "cgraph.h"
#include "opts.h"
#include "output.h"
#include "toplev.h"
#include "multilib-flags.h"

static multilib_flags
own_flags (void)
{
  auto_vec<const char *> switches;

  for (unsigned int i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].canonical_option[0][0] == '-')
      switches.safe_push (save_decoded_options[i].canonical_option[0] + 1);
  return multilib_flags_of_switches (switches);
}

/* Whether a call to a function of TYPE would use floating-point registers on
   a CPU that has them.  */

static bool
passes_floats_p (const_tree type)
{
  if (FLOAT_TYPE_P (TREE_TYPE (type)))
    return true;

#ifdef TARGET_MICROMIPS
  /* SPARC passes no argument there.  */
  return (TYPE_ARG_TYPES (type)
	  && !stdarg_p (type)
	  && SCALAR_FLOAT_TYPE_P (TREE_VALUE (TYPE_ARG_TYPES (type))));
#else
  return false;
#endif
}

/* Say that callers of FNDECL must agree with FLAGS on how floats are
   passed.  */

static void
record_float_function (tree fndecl, multilib_flags flags)
{
  const char *name
    = targetm.strip_name_encoding (IDENTIFIER_POINTER
				   (DECL_ASSEMBLER_NAME (fndecl)));

  for (multilib_flags left = multilib_float_flags (); left; left &= left - 1)
    fprintf (asm_out_file, "\t.asciz\t\"%s%s %s\"\n",
	     flags & least_bit_hwi (left) ? "with" : "without",
	     multilib_flags_text (least_bit_hwi (left), " -").c_str (), name);
}

void
multilib_record_flags (void)
{
  multilib_flags flags = own_flags ();
  cgraph_node *node;

  fprintf (asm_out_file, "\t.pushsection\t.multilib,\"e\"\n");
  fprintf (asm_out_file, "\t.asciz\t\"flags%s\"\n",
	   multilib_flags_text (flags, " -").c_str ());

#ifdef TARGET_MICROMIPS
  /* microMIPS lacks the extension, so its libraries have some MIPS32 code.  */
  if (TARGET_INTERLINK_COMPRESSED)
    fprintf (asm_out_file, "\t.asciz\t\"suits -mmicromips\"\n");
#endif

  FOR_EACH_FUNCTION (node)
    if (TREE_PUBLIC (node->decl)
	&& TREE_ASM_WRITTEN (node->decl)
	&& !DECL_EXTERNAL (node->decl)
	&& passes_floats_p (TREE_TYPE (node->decl)))
      record_float_function (node->decl, flags);
  fprintf (asm_out_file, "\t.popsection\n");
}
