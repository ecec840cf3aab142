/* aes-ise.h -- the part of the aes-ise extension that its targets share.

   This file is part of GAS, the GNU Assembler, and is distributed under
   the GNU General Public License, version 3 or (at your option) any later
   version.  See the file COPYING.  */

/* Everything here comes from aes_ise/instructions.def and aliases.def.  The
   extension has no rows in the opcode tables, which can express neither its
   units nor its sets of legal immediates.  */

#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/units.h"

enum aes_ise_field
{
  AES_ISE_RD,
  AES_ISE_RS1,
  AES_ISE_RS2,
  AES_ISE_IMM,
  AES_ISE_FIELDS
};

/* What the target defines.  */

/* The field that comes POSITIONth when an instruction has all four.  */
static enum aes_ise_field aes_ise_field_at (unsigned int position);

/* The name of the selected CPU if the opcodes are not free there.  */
static const char *aes_ise_clashing_cpu (void);

/* The name of the current instruction encoding if it lacks the extension.  */
static const char *aes_ise_clashing_mode (void);

/* Read TEXT, a whole operand, as a general register.  */
static bool aes_ise_parse_register (char *text, unsigned int *regno);

/* The word of the instruction in SLOT.  */
static uint32_t aes_ise_word (unsigned int slot, const unsigned int *fields);

/* Output WORD.  Unless LATE is null, give it a fix of TYPE for that.  */
static void aes_ise_emit (uint32_t word, expressionS *late,
			  bfd_reloc_code_real_type type);

struct aes_ise_mnemonic
{
  const char *name;
  const aes_ise_insn *insn;
  /* Bit N is clear if this name refuses the immediate N.  */
  uint32_t immediates;
};

static const struct aes_ise_mnemonic aes_ise_aliases[] =
{
#define AES_ISE_ALIAS(alias, name, immediates) \
  { #alias, &aes_ise_insns[AES_ISE_ROW_##name], immediates },
#include "aes_ise/aliases.def"
#undef AES_ISE_ALIAS
};

/* The aliases, and then the name of each row.  */
static struct aes_ise_mnemonic
  aes_ise_mnemonics[ARRAY_SIZE (aes_ise_aliases) + AES_ISE_MOST_ROWS];
static size_t aes_ise_mnemonic_count;

/* An immediate that is not known yet gets a fix whose type is this plus the
   index of the mnemonic.  It never becomes a relocation.  */
#define AES_ISE_FIRST_FIX (BFD_RELOC_UNUSED + 1)

struct aes_ise_operands
{
  unsigned int fields[AES_ISE_FIELDS];
  /* The immediate if it is not known yet, or else O_absent.  */
  expressionS late;
};

static const char *const aes_ise_field_names[AES_ISE_FIELDS] =
{
  "rd", "rs1", "rs2", "imm"
};

/* The instructions that -maes-ise= and .aes_ise have turned on.  */
static aes_ise_set aes_ise_enabled;

/* Handle -maes-ise=LIST.  The last one wins.  */

static void
aes_ise_parse_option (const char *list)
{
  aes_ise_text error;

  aes_ise_enabled = 0;
  if (!aes_ise_parse_units (list, &aes_ise_enabled, &error))
    as_fatal ("-maes-ise: %s", error.text);
}

static void
aes_ise_show_usage (FILE *stream)
{
  fprintf (stream, _("\
-maes-ise=UNIT,...	accept the instructions of these aes-ise units\n\
			(or all, or none): %s\n"),
	   aes_ise_describe_units (AES_ISE_ALL, ", ").text);
}

/* Report an error against WHAT unless the CPU can have the extension.  */

static bool
aes_ise_check_cpu (const char *what)
{
  const char *cpu = aes_ise_clashing_cpu ();

  if (cpu)
    as_bad (_("`%s': the aes-ise extension is not supported on %s, "
	      "where its opcodes are not free"), what, cpu);
  return !cpu;
}

/* Called from md_begin.  OPCODES holds the target's own mnemonics.  */

static void
aes_ise_begin (htab_t opcodes)
{
  size_t i;

  memcpy (aes_ise_mnemonics, aes_ise_aliases, sizeof (aes_ise_aliases));
  aes_ise_mnemonic_count = ARRAY_SIZE (aes_ise_aliases);
  AES_ISE_FOR_EACH (insn)
    aes_ise_mnemonics[aes_ise_mnemonic_count++]
      = (struct aes_ise_mnemonic) { insn->name, insn, 0xffffffff };

  for (i = 0; i < aes_ise_mnemonic_count; i++)
    if (str_hash_find (opcodes, aes_ise_mnemonics[i].name))
      as_fatal (_("the aes-ise mnemonic `%s' is already an instruction "
		  "of this CPU; rename it in the table"),
		aes_ise_mnemonics[i].name);

  if (aes_ise_enabled)
    aes_ise_check_cpu ("-maes-ise");
}

/* Handle .aes_ise LIST, which adds units; "none" clears them.  */

static void
s_aes_ise (int ignore ATTRIBUTE_UNUSED)
{
  const char *start = input_line_pointer;
  aes_ise_text error;
  char *list;

  while (!is_end_of_line[(unsigned char) *input_line_pointer])
    input_line_pointer++;
  list = xmemdup0 (start, input_line_pointer - start);

  if (!aes_ise_parse_units (list, &aes_ise_enabled, &error))
    as_bad ("%s", error.text);
  else if (aes_ise_enabled)
    aes_ise_check_cpu (".aes_ise");

  free (list);
  demand_empty_rest_of_line ();
}

static bool
aes_ise_has_field (const aes_ise_insn *insn, enum aes_ise_field field)
{
  switch (field)
    {
    case AES_ISE_RD:
      return insn->shape & AES_ISE_WRITES_RD;
    case AES_ISE_RS2:
      return insn->shape & AES_ISE_FORM_R;
    case AES_ISE_IMM:
      return insn->shape & AES_ISE_HAS_IMM;
    default:
      return true;
    }
}

static uint32_t
aes_ise_immediates_of (const struct aes_ise_mnemonic *mnemonic)
{
  return aes_ise_legal_immediates (mnemonic->insn) & mnemonic->immediates;
}

static bool
aes_ise_takes (const struct aes_ise_mnemonic *mnemonic, valueT immediate)
{
  return immediate < 32 && (aes_ise_immediates_of (mnemonic) >> immediate & 1);
}

/* Report that TEXT, at FILE and LINE, is no immediate of MNEMONIC.  */

static void
aes_ise_refuse_immediate (const struct aes_ise_mnemonic *mnemonic,
			  const char *text, const char *file, unsigned int line)
{
  uint32_t legal = aes_ise_immediates_of (mnemonic);

  as_bad_where (file, line,
		_("the immediate of `%s' must be the constant %s, not `%s'"),
		mnemonic->name, aes_ise_describe_immediates (legal).text, text);
}

static bool
aes_ise_parse_immediate (const struct aes_ise_mnemonic *mnemonic, char *text,
			 struct aes_ise_operands *operands)
{
  char *saved = input_line_pointer;
  expressionS exp = { .X_op = O_illegal };
  const char *file;
  unsigned int line;

  /* A register or a relocation operator would draw a second error, or pass for
     a symbol.  */
  if (*text != '%' && *text != '$')
    {
      input_line_pointer = text;
      expression (&exp);
      if (*input_line_pointer != '\0')
	exp.X_op = O_illegal;
      input_line_pointer = saved;
    }

  switch (exp.X_op)
    {
    case O_constant:
      if (!aes_ise_takes (mnemonic, exp.X_add_number))
	break;
      operands->fields[AES_ISE_IMM] = exp.X_add_number;
      return true;

    case O_illegal:
    case O_absent:
    case O_register:
    case O_big:
      break;

    default:
      operands->late = exp;
      return true;
    }

  file = as_where (&line);
  aes_ise_refuse_immediate (mnemonic, text, file, line);
  return false;
}

/* If FIX is for a late immediate, apply VALUE and return true.  */

static bool
aes_ise_apply_fix (fixS *fix, valueT value)
{
  const struct aes_ise_mnemonic *mnemonic;
  unsigned int fields[AES_ISE_FIELDS] = { 0 };
  char *where = fix->fx_frag->fr_literal + fix->fx_where;
  symbolS *symbol = fix->fx_addsy;
  char number[32];

  if (fix->fx_r_type < AES_ISE_FIRST_FIX)
    return false;
  mnemonic = &aes_ise_mnemonics[fix->fx_r_type - AES_ISE_FIRST_FIX];

  /* A global constant is left for the linker, which could not apply it.  */
  if (symbol && S_GET_SEGMENT (symbol) == absolute_section)
    {
      value += S_GET_VALUE (symbol);
      symbol = NULL;
    }
  if (!symbol)
    symbol = fix->fx_subsy;

  if (symbol || !aes_ise_takes (mnemonic, value))
    {
      sprintf (number, "%" PRId64, (int64_t) (offsetT) value);
      aes_ise_refuse_immediate (mnemonic, symbol ? S_GET_NAME (symbol) : number,
				fix->fx_file, fix->fx_line);
    }
  else
    {
      fields[AES_ISE_IMM] = value;
      bfd_put_32 (stdoutput, (bfd_get_32 (stdoutput, where)
			      | aes_ise_word (mnemonic->insn->slot, fields)),
		  where);
    }
  fix->fx_done = 1;
  return true;
}

static bool
aes_ise_parse_operand (const struct aes_ise_mnemonic *mnemonic,
		       enum aes_ise_field field, char *text,
		       struct aes_ise_operands *operands)
{
  unsigned int *value = &operands->fields[field];

  if (field == AES_ISE_IMM)
    return aes_ise_parse_immediate (mnemonic, text, operands);

  if (!aes_ise_parse_register (text, value))
    as_bad (_("%s of `%s' must be a general register, not `%s'"),
	    aes_ise_field_names[field], mnemonic->name, text);
  else if (field != AES_ISE_RD
	   && (mnemonic->insn->shape & AES_ISE_READS_PAIRS)
	   && (*value & 1))
    as_bad (_("%s of `%s' names a register pair and must be even, "
	      "but `%s' is odd"),
	    aes_ise_field_names[field], mnemonic->name, text);
  else
    return true;
  return false;
}

/* Cut the next operand from *REST, which becomes null after the last.  */

static char *
aes_ise_next_operand (char **rest)
{
  char *start = *rest + strspn (*rest, " \t");
  char *end = start + strcspn (start, ",");

  *rest = *end ? end + 1 : NULL;
  while (end > start && ISBLANK (end[-1]))
    end--;
  *end = '\0';
  return start;
}

/* Read the operands in REST, which is overwritten, into OPERANDS.  */

static bool
aes_ise_parse_operands (const struct aes_ise_mnemonic *mnemonic, char *rest,
			struct aes_ise_operands *operands)
{
  char *texts[AES_ISE_FIELDS] = { NULL };
  char syntax[sizeof ", rd, rs1, rs2, imm"] = "";
  bool complete = true;
  unsigned int i;

  for (i = 0; i < AES_ISE_FIELDS; i++)
    if (aes_ise_has_field (mnemonic->insn, aes_ise_field_at (i)))
      {
	strcat (strcat (syntax, ", "),
		aes_ise_field_names[aes_ise_field_at (i)]);
	texts[i] = rest ? aes_ise_next_operand (&rest) : NULL;
	if (!texts[i] || !*texts[i])
	  complete = false;
      }

  if (!complete || rest)
    {
      as_bad (_("wrong number of operands; the syntax is `%s %s'"),
	      mnemonic->name, syntax + 2);
      return false;
    }

  for (i = 0; i < AES_ISE_FIELDS; i++)
    if (texts[i]
	&& !aes_ise_parse_operand (mnemonic, aes_ise_field_at (i), texts[i],
				   operands))
      return false;
  return true;
}

/* Report an error unless MNEMONIC may be used at this point.  */

static bool
aes_ise_check_available (const struct aes_ise_mnemonic *mnemonic)
{
  const char *mode = aes_ise_clashing_mode ();
  const char *unit = mnemonic->insn->unit;

  if (!aes_ise_check_cpu (mnemonic->name))
    return false;

  if (mode)
    as_bad (_("`%s': the aes-ise extension is not supported in %s code"),
	    mnemonic->name, mode);
  else if (!aes_ise_is_on (aes_ise_enabled, mnemonic->insn))
    as_bad (_("`%s' needs the aes-ise unit `%s'; "
	      "use -maes-ise=%s or `.aes_ise %s'"),
	    mnemonic->name, unit, unit, unit);
  else
    return true;
  return false;
}

/* If the statement STR is the extension's, assemble it or report what is
   wrong with it, and return true.  */

static bool
aes_ise_assemble (const char *str)
{
  size_t length = strcspn (str, " \t");
  size_t i;

  for (i = 0; i < aes_ise_mnemonic_count; i++)
    if (aes_ise_word_is (str, length, aes_ise_mnemonics[i].name))
      {
	const struct aes_ise_mnemonic *mnemonic = &aes_ise_mnemonics[i];
	struct aes_ise_operands operands = { .late.X_op = O_absent };
	char *text = xstrdup (str + length);

	if (aes_ise_check_available (mnemonic)
	    && aes_ise_parse_operands (mnemonic, text, &operands))
	  aes_ise_emit (aes_ise_word (mnemonic->insn->slot, operands.fields),
			operands.late.X_op == O_absent ? NULL : &operands.late,
			AES_ISE_FIRST_FIX + i);
	free (text);
	return true;
      }
  return false;
}
