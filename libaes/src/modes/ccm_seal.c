/* CCM encryption.  SPDX-License-Identifier: MIT */
#include "ccm.h"

int libaes_ccm_seal_update(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    TRY(libaes_ccm_admit(ccm, in, out, len, SEALING));
    authenticate(ccm, in, len);
    libaes_counter_continue(&ccm->ctr, in, out, len, libaes_ctr128_loop);
    return LIBAES_OK;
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
