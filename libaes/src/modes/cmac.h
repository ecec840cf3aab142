/* CMAC's parts, which SIV uses too.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_CMAC_H
#define LIBAES_SRC_MODES_CMAC_H

#include "shared.h"

/* Continues SUM over the last LEN bytes of a message, which makes it the tag.  LEN is 0 only if
   the message is empty. */
void libaes_cmac_finish(const libaes_cmac_key *, libaes_block *sum, const void *in, size_t len);

INLINE void compute_cmac(const libaes_cmac_key *key, libaes_block *tag, const void *in, size_t len)
{
    clear_block(tag);
    libaes_cmac_finish(key, tag, in, len);
}

INLINE int check_cmac_tag(const void *tag, size_t tag_len)
{
    return check_tag(tag, tag_len >= 1 && tag_len <= 16);
}

INLINE int cmac_message(const libaes_cmac_key *key, libaes_block *computed, const void *in,
                        size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(key));
    TRY(check_cmac_tag(tag, tag_len));
    REQUIRE(present(in, len), LIBAES_ERR_ARGUMENT);
    compute_cmac(key, computed, in, len);
    return LIBAES_OK;
}

#endif
