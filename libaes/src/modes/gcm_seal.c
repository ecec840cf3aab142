/* GCM encryption in one shot.  SPDX-License-Identifier: MIT */
#include "gcm.h"

int libaes_gcm_seal(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_block first, counter, sum;
    libaes_gcm_first_counter(key, &first, iv, iv_len);
    count_on(&counter, &first);
    clear_block(&sum);
    libaes_hash_padded(&key->hash, &sum, aad, aad_len);
    libaes_keystream_once(&key->cipher.schedule, &counter, in, out, len, libaes_bulk_ctr32);
    libaes_hash_padded(&key->hash, &sum, out, len);
    libaes_gcm_make_tag(key, &sum, &first, aad_len, len);
    /* A counter that was hashed from the IV would give away the hash key. */
    wipe_block(&first);
    wipe_block(&counter);
    return libaes_give_tag(&sum, tag, tag_len);
}
