/* Making a CMAC in one shot.  SPDX-License-Identifier: MIT */
#include "cmac.h"

int libaes_cmac_sign(const libaes_cmac_key *key, const void *in, size_t len, void *tag,
                     size_t tag_len)
{
    libaes_block computed;
    TRY(cmac_message(key, &computed, in, len, tag, tag_len));
    return libaes_give_tag(&computed, tag, tag_len);
}
