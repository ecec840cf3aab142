/* OCB decryption.  SPDX-License-Identifier: MIT */
#include "ocb.h"

int libaes_ocb_set_dec_key_with(libaes_ocb_dec_key *ocb, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_enc_key,
                                libaes_dec_key_setter *set_dec_key)
{
    REQUIRE(ocb && set_dec_key, LIBAES_ERR_ARGUMENT);
    TRY(libaes_ocb_set_enc_key_with(&ocb->enc, key, key_len, set_enc_key));
    return set_dec_key(&ocb->inverse, key, key_len);
}

void libaes_ocb_open_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                          size_t blocks)
{
    DIVERT_UNALIGNED(libaes_ocb_open_loop, key, state, in, out, blocks);
    const libaes_ocb_dec_key *both = (const void *)key;
    crypt_ocb_blocks(&both->enc, &both->inverse.schedule, (void *)state, in, out, blocks, OPENING);
}

int libaes_ocb_open_init(libaes_ocb *ocb, const libaes_ocb_dec_key *key, const void *nonce,
                         size_t nonce_len, size_t tag_len)
{
    REQUIRE(key, LIBAES_ERR_ARGUMENT);
    TRY(check_key(&key->inverse));
    return libaes_ocb_start(ocb, &key->enc, &key->inverse, nonce, nonce_len, tag_len);
}

int libaes_ocb_open(const libaes_ocb_dec_key *key, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    const void *tag, size_t tag_len)
{
    libaes_ocb ocb;
    libaes_block computed;
    TRY(check_ocb_message(aad, aad_len, in, out, len, tag, tag_len));
    TRY(libaes_ocb_open_init(&ocb, key, nonce, nonce_len, tag_len));
    libaes_ocb_message(&ocb, aad, aad_len, in, out, len, &computed, libaes_ocb_open_loop);
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
