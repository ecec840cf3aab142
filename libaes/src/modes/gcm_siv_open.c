/* GCM-SIV decryption.  SPDX-License-Identifier: MIT */
#include "gcm_siv.h"

int libaes_gcm_siv_open(const libaes_gcm_siv_key *key, const void *nonce, size_t nonce_len,
                        const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                        const void *tag, size_t tag_len)
{
    gcm_siv_message message;
    libaes_block computed;
    TRY(libaes_gcm_siv_start(&message, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                             tag_len));
    libaes_gcm_siv_crypt(&message, tag, in, out, len);
    libaes_gcm_siv_make_tag(&message, &computed, out, len);
    libaes_wipe(&message, sizeof message);
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
