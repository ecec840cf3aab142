/* OCB encryption as a stream.  SPDX-License-Identifier: MIT */
#include "ocb.h"

int libaes_ocb_seal_init(libaes_ocb *ocb, const libaes_ocb_enc_key *key, const void *nonce,
                         size_t nonce_len, size_t tag_len)
{
    return libaes_ocb_start(ocb, key, NULL, nonce, nonce_len, tag_len);
}

int libaes_ocb_seal_update(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len)
{
    return update_ocb(ocb, in, out, len, out_size, out_len, SEALING, libaes_ocb_seal_loop);
}

int libaes_ocb_seal_final(libaes_ocb *ocb, void *out, size_t out_size, size_t *out_len, void *tag,
                          size_t tag_len)
{
    libaes_block computed;
    TRY(conclude_ocb(ocb, out, out_size, out_len, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}
