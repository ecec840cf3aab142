/* CCM encryption.  SPDX-License-Identifier: MIT */
#include "ccm.h"

static void seal_blocks(const libaes_schedule *key, uint32_t *ccm, const void *in, void *out,
                        size_t blocks)
{
    (void)key;
    crypt_text((void *)ccm, in, out, 16 * blocks, SEALING);
}

int libaes_ccm_seal_update(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    return update_ccm(ccm, in, out, len, SEALING, seal_blocks);
}

int libaes_ccm_seal_final(libaes_ccm *ccm, void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_ccm_conclude(ccm, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}

int libaes_ccm_seal(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    libaes_ccm ccm;
    TRY(libaes_ccm_start_message(&ccm, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                                 tag_len));
    TRY(libaes_ccm_seal_update(&ccm, in, out, len));
    return libaes_ccm_seal_final(&ccm, tag, tag_len);
}
