/* CTR as a stream.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_ctr_init(libaes_ctr *ctr, const libaes_enc_key *key, const uint8_t counter[16])
{
    if (!ctr)
        return;
    ctr->key = counter ? key : NULL;
    ctr->unused = 0;
    if (counter)
        libaes_copy_block(&ctr->counter, counter);
}

int libaes_ctr_crypt(libaes_ctr *ctr, const void *in, void *out, size_t len)
{
    TRY(CHECK_CONTEXT(ctr));
    TRY(check_text(in, out, len));
    libaes_counter_continue(ctr, in, out, len, libaes_ctr128_loop);
    return LIBAES_OK;
}
