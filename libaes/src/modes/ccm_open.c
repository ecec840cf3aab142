/* CCM decryption.  SPDX-License-Identifier: MIT */
#include "ccm.h"

static void open_blocks(const libaes_schedule *key, uint32_t *ccm, const void *in, void *out,
                        size_t blocks)
{
    (void)key;
    crypt_text((void *)ccm, in, out, 16 * blocks, OPENING);
}

int libaes_ccm_open_update(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    return update_ccm(ccm, in, out, len, OPENING, open_blocks);
}

int libaes_ccm_open_final(libaes_ccm *ccm, const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_ccm_conclude(ccm, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, NULL, 0);
}

int libaes_ccm_open(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    libaes_ccm ccm;
    libaes_block computed;
    TRY(libaes_ccm_start_message(&ccm, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                                 tag_len));
    TRY(libaes_ccm_open_update(&ccm, in, out, len));
    TRY(libaes_ccm_conclude(&ccm, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
