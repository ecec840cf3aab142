/* GCM's key, and the start and end of a message.  SPDX-License-Identifier: MIT */
#include "gcm.h"

int libaes_gcm_set_key_with(libaes_gcm_key *gcm, const void *key, size_t key_len,
                            libaes_enc_key_setter *set_key, const libaes_ghash_impl *ghash)
{
    REQUIRE(gcm && present(key, key_len) && set_key && ghash, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&gcm->cipher, key, key_len));
    libaes_block h;
    clear_block(&h);
    libaes_encrypt(&gcm->cipher, &h, &h);
    libaes_ghash_set_key_with(&gcm->hash, &h, ghash);
    wipe_block(&h);
    return LIBAES_OK;
}

INLINE void hash_lengths(const libaes_gcm_key *key, libaes_block *sum, uint64_t first,
                         uint64_t second)
{
    libaes_block bits;
    store_aligned_block(&bits, (block){{(uint32_t)(first >> 29), (uint32_t)first << 3,
                                        (uint32_t)(second >> 29), (uint32_t)second << 3}});
    libaes_ghash_update(&key->hash, &sum->hash, &bits, 1);
}

void libaes_gcm_first_counter(const libaes_gcm_key *key, libaes_block *counter, const void *iv,
                              size_t iv_len)
{
    if (LIKELY(iv_len == 12)) {
        libaes_pad_block(counter, iv, 12);
        counter->byte[15] = 1;
        return;
    }
    clear_block(counter);
    libaes_hash_padded(&key->hash, counter, iv, iv_len);
    hash_lengths(key, counter, 0, iv_len);
}

void libaes_gcm_make_tag(const libaes_gcm_key *key, libaes_block *sum,
                         const libaes_block *first_counter, uint64_t aad_len, uint64_t len)
{
    libaes_block mask;
    hash_lengths(key, sum, aad_len, len);
    libaes_encrypt(&key->cipher, first_counter, &mask);
    xor_into(sum, &mask);
    wipe_block(&mask);
}
