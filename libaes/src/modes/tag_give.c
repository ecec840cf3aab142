/* The end of sealing.  SPDX-License-Identifier: MIT */
#include "shared.h"

int libaes_give_tag(libaes_block *computed, void *tag, size_t tag_len)
{
    if (tag_len == 16)
        libaes_copy_block(tag, computed);
    else
        libaes_copy_bytes(tag, computed, tag_len);
    wipe_block(computed);
    return LIBAES_OK;
}
