/* OFB as a stream.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_ofb_init(libaes_ofb *ofb, const libaes_enc_key *key, const uint8_t iv[16])
{
    if (!ofb)
        return;
    ofb->key = iv ? key : NULL;
    ofb->unused = 0;
    if (iv)
        libaes_copy_block(&ofb->keystream, iv);
}

int libaes_ofb_crypt(libaes_ofb *ofb, const void *in, void *out, size_t len)
{
    TRY(CHECK_CONTEXT(ofb));
    TRY(check_text(in, out, len));
    continue_keystream(&ofb->key->schedule, &ofb->keystream, &ofb->keystream, &ofb->unused, in, out,
                       len, libaes_ofb_loop);
    return LIBAES_OK;
}
