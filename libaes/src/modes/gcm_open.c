/* GCM decryption in one shot.  SPDX-License-Identifier: MIT */
#include "gcm.h"

int libaes_gcm_open(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_block counter, sum;
    libaes_gcm_first_counter(key, &counter, iv, iv_len);
    clear_block(&sum);
    libaes_hash_padded(&key->hash, &sum, aad, aad_len);
    libaes_hash_padded(&key->hash, &sum, in, len);
    libaes_gcm_make_tag(key, &sum, &counter, aad_len, len);
    int status = libaes_match_tag(&sum, tag, tag_len, out, len);
    if (status == LIBAES_OK) {
        count_on(&counter, &counter);
        libaes_keystream_once(&key->cipher.schedule, &counter, in, out, len, libaes_bulk_ctr32);
    }
    wipe_block(&counter);
    return status;
}
