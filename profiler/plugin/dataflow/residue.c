/* See residue.h.  SPDX-License-Identifier: MIT */
#include "residue.h"

#include <stdio.h>

#include "../registers.h"
#include "../settings.h"
#include "findings.h"
#include "units.h"

static void look_in(const struct function *function, const char *name, unsigned place)
{
    note_residue(function, name, 0, *register_shadow(place));
}

/* A callee may also use the words that its caller keeps for arguments. */
static void look_in_stack(const struct function *function, int32_t arguments, int32_t end)
{
    uint32_t sp = read_stack_pointer();

    for (int32_t offset = (calls_lowest_sp() & ~3u) - sp; offset < end; offset += 4)
        if (offset < 0 || offset >= arguments)
            note_residue(function, "stack", offset, load_shadow(sp + offset, 4));
}

/* The ins of the first free window are the caller's outs, and the outs of the last are the ins of
   the oldest window in use. */
static void look_in_free_windows(const struct function *function)
{
    uint32_t invalid = read_register(SPARC_WIM);
    char name[32];

    for (unsigned below = 1; below < WINDOWS; below++) {
        unsigned window = (current_window + WINDOWS - below) % WINDOWS;
        bool is_last = invalid >> window & 1;

        for (unsigned reg = is_last ? FIRST_LOCAL : FIRST_OUT; reg < FIRST_IN; reg++) {
            snprintf(name, sizeof name, "%%%c%u of window -%u", reg < FIRST_LOCAL ? 'o' : 'l',
                     reg % 8, below);
            note_residue(function, name, 0, *window_shadow(window, reg));
        }
        if (is_last)
            break;
    }
}

static void look_in_sparc(const struct function *function)
{
    enum { ARGUMENTS = 68, ARGUMENTS_END = 92 };
    char name[8];

    look_in_stack(function, ARGUMENTS, ARGUMENTS_END);
    for (unsigned reg = 1; reg < FIRST_LOCAL; reg++) {
        snprintf(name, sizeof name, "%%%c%u", reg < FIRST_OUT ? 'g' : 'o', reg % 8);
        look_in(function, name, reg);
    }
    for (unsigned reg = 0; reg < 32; reg++) {
        snprintf(name, sizeof name, "%%f%u", reg);
        look_in(function, name, FLOAT + reg);
    }
    look_in(function, "%y", LOW);
    look_in(function, "%icc", FLAGS);
    look_in_free_windows(function);
}

static void look_in_mips(const struct function *function)
{
    enum { ARGUMENTS_END = 16, FIRST_SAVED_FLOAT = 20 };
    static const char *const unsaved[32] = {NULL,  "$at", "$v0",        "$v1", "$a0", "$a1", "$a2",
                                            "$a3", "$t0", "$t1",        "$t2", "$t3", "$t4", "$t5",
                                            "$t6", "$t7", [24] = "$t8", "$t9", "$k0", "$k1"};
    char name[8];

    look_in_stack(function, 0, ARGUMENTS_END);
    for (unsigned reg = 0; reg < 32; reg++)
        if (unsaved[reg])
            look_in(function, unsaved[reg], reg);
    for (unsigned reg = 0; reg < FIRST_SAVED_FLOAT; reg++) {
        snprintf(name, sizeof name, "$f%u", reg);
        look_in(function, name, FLOAT + reg);
        look_in(function, name, FLOAT_HIGH + reg);
    }
    look_in(function, "$lo", LOW);
    look_in(function, "$hi", HIGH);
}

void look_for_residue(const struct function *function)
{
    (settings.is_sparc ? look_in_sparc : look_in_mips)(function);
    note_residue(function, "unit state", 0, unit_state_shadow());
}
