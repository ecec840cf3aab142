/* OCB encryption.  SPDX-License-Identifier: MIT */
#include "ocb.h"

void libaes_ocb_seal_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                          size_t blocks)
{
    DIVERT_UNALIGNED(libaes_ocb_seal_loop, key, state, in, out, blocks);
    crypt_ocb_blocks((const void *)key, key, (void *)state, in, out, blocks, SEALING);
}

int libaes_ocb_seal(const libaes_ocb_enc_key *key, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    void *tag, size_t tag_len)
{
    libaes_ocb ocb;
    libaes_block computed;
    TRY(check_ocb_message(aad, aad_len, in, out, len, tag, tag_len));
    TRY(libaes_ocb_start(&ocb, key, NULL, nonce, nonce_len, tag_len));
    libaes_ocb_message(&ocb, aad, aad_len, in, out, len, &computed, libaes_ocb_seal_loop);
    return libaes_give_tag(&computed, tag, tag_len);
}
