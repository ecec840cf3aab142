/* Writes the raw figures as JSON, for aes_ise/running/plugin.py.  SPDX-License-Identifier: MIT */
#ifndef REPORT_H
#define REPORT_H

#include "instruction.h"

/* How the program ended. */
struct ending {
    uint32_t last_address;
    bool met_refused; /* an extension word that the CPU does not run */
    uint32_t refused_address, refused_word;
    const aes_ise_insn *refused; /* NULL if the word is reserved */
    unsigned threads;
};

/* Leaves no file behind if it cannot write all of it. */
void write_report(const char *path, const struct ending *);

#endif
