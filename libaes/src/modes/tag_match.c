/* The end of opening.  SPDX-License-Identifier: MIT */
#include "shared.h"

int libaes_match_tag(libaes_block *computed, const void *tag, size_t tag_len, void *out, size_t len)
{
    int same = libaes_equal(computed, tag, tag_len);
    wipe_block(computed);
    if (same)
        return LIBAES_OK;
    libaes_wipe(out, len);
    return LIBAES_ERR_AUTH;
}
