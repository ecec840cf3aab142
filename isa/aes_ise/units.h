/* Unit lists, as every tool reads them.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_UNITS_H
#define AES_ISE_UNITS_H

#include <string.h>

#include "table.h"

/* The instructions that are on: a bit per row. */
typedef uint64_t aes_ise_set;

#define AES_ISE_ALL (~(aes_ise_set)0)

static inline int aes_ise_is_on(aes_ise_set set, const aes_ise_insn *insn)
{
    return set >> insn->row & 1;
}

/* True for the first row of each unit, so that a walk over the rows meets each unit once. */
static inline int aes_ise_leads_unit(const aes_ise_insn *insn)
{
    const aes_ise_insn *first = aes_ise_first_insn();

    while (strcmp(first->unit, insn->unit))
        first++;
    return first->row == insn->row;
}

/* The names of the units in SET with SEPARATOR between them, or "none". */
static inline aes_ise_text aes_ise_describe_units(aes_ise_set set, const char *separator)
{
    aes_ise_text out = {"none"};
    size_t used = 0;

    AES_ISE_FOR_EACH (insn) {
        if (used < sizeof out.text && aes_ise_is_on(set, insn) && aes_ise_leads_unit(insn))
            used += snprintf(out.text + used, sizeof out.text - used, "%s%s", used ? separator : "",
                             insn->unit);
    }
    return out;
}

static inline int aes_ise_word_is(const char *word, size_t length, const char *name)
{
    size_t i;

    for (i = 0; i < length; i++)
        if (name[i] != word[i] && !(word[i] >= 'A' && word[i] <= 'Z' && name[i] == word[i] + 32))
            return 0;
    return !name[length];
}

/* Adds the units in LIST to *SET; "none" clears it.  Names may be in any case, with commas, plus
   signs or blanks between them.  Returns 0, with *SET untouched and a message in *ERROR, if LIST
   is empty or holds a name that is no unit's. */
static inline int aes_ise_parse_units(const char *list, aes_ise_set *set, aes_ise_text *error)
{
    static const char separators[] = ",+ \t";
    aes_ise_set result = *set;

    list += strspn(list, separators);
    do {
        size_t length = strcspn(list, separators);
        int all = aes_ise_word_is(list, length, "all");
        aes_ise_set named = 0;

        AES_ISE_FOR_EACH (insn)
            if (all || aes_ise_word_is(list, length, insn->unit))
                named |= (aes_ise_set)1 << insn->row;
        if (!named && !aes_ise_word_is(list, length, "none")) {
            snprintf(error->text, sizeof error->text,
                     "unknown aes-ise unit '%.*s'; the units are %.800s (or all, or none)",
                     length > 64 ? 64 : (int)length, list,
                     aes_ise_describe_units(AES_ISE_ALL, ", ").text);
            return 0;
        }
        result = named ? result | named : 0;
        list += length;
        list += strspn(list, separators);
    } while (*list);
    *set = result;
    return 1;
}

#endif
