/* The part of CMAC that SIV uses too.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CMAC_PARTS_H
#define LIBAES_MODES_CMAC_PARTS_H

#include "shared/blocks.h"

/* Continues SUM over the last LEN bytes of a message, which makes it the tag.  LEN is 0 only if
   the message is empty. */
void libaes_cmac_finish(const libaes_cmac_key *, libaes_block *sum, const void *in, size_t len);

INLINE void compute_cmac(const libaes_cmac_key *key, libaes_block *tag, const void *in, size_t len)
{
    clear_block(tag);
    libaes_cmac_finish(key, tag, in, len);
}

#endif
