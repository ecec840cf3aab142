/* GCM as a stream: what both directions share.  SPDX-License-Identifier: MIT */
#include "gcm.h"

void libaes_gcm_hash_loop(const libaes_schedule *key, uint32_t sum[4], const void *in, void *out,
                          size_t blocks)
{
    (void)out;
    libaes_ghash_update(&((const libaes_gcm_key *)key)->hash, (libaes_ghash_state *)sum, in,
                        blocks);
}

int libaes_gcm_init(libaes_gcm *gcm, const libaes_gcm_key *key, const void *iv, size_t iv_len)
{
    REQUIRE(gcm, LIBAES_ERR_ARGUMENT);
    TRY(check_key(key));
    TRY(check_gcm_iv(iv, iv_len));
    gcm->key = key;
    gcm->phase = TAKING_AAD;
    gcm->aad_len = gcm->len = 0;
    libaes_gcm_first_counter(key, &gcm->first_counter, iv, iv_len);
    start_counter(&gcm->ctr, &key->cipher, &gcm->first_counter);
    count_on(&gcm->ctr.counter, &gcm->first_counter);
    start_mac(&gcm->hash);
    return LIBAES_OK;
}

int libaes_gcm_aad(libaes_gcm *gcm, const void *aad, size_t aad_len)
{
    TRY(CHECK_CONTEXT(gcm));
    REQUIRE(gcm->phase == TAKING_AAD, LIBAES_ERR_STATE);
    REQUIRE(aad_len <= GCM_MAX_AAD_LEN - gcm->aad_len, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    gcm->aad_len += aad_len;
    libaes_mac_absorb(&gcm->hash, schedule_of(gcm->key), aad, aad_len, libaes_gcm_hash_loop, 0);
    return LIBAES_OK;
}

int libaes_gcm_admit(libaes_gcm *gcm, const void *in, const void *out, size_t len,
                     enum phase direction)
{
    TRY(CHECK_CONTEXT(gcm));
    REQUIRE(gcm->phase == TAKING_AAD || gcm->phase == direction, LIBAES_ERR_STATE);
    REQUIRE(len <= GCM_MAX_LEN - gcm->len, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, len));
    if (gcm->phase == TAKING_AAD && len > 0) {
        libaes_mac_pad(&gcm->hash, schedule_of(gcm->key), libaes_gcm_hash_loop);
        gcm->phase = direction;
    }
    gcm->len += len;
    return LIBAES_OK;
}

int libaes_gcm_conclude(libaes_gcm *gcm, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction)
{
    TRY(CHECK_CONTEXT(gcm));
    REQUIRE(gcm->phase == TAKING_AAD || gcm->phase == direction, LIBAES_ERR_STATE);
    TRY(check_gcm_tag(tag, tag_len));
    libaes_mac_pad(&gcm->hash, schedule_of(gcm->key), libaes_gcm_hash_loop);
    write_block(computed, read_block(&gcm->hash.sum));
    libaes_gcm_make_tag(gcm->key, computed, &gcm->first_counter, gcm->aad_len, gcm->len);
    libaes_wipe(gcm, sizeof *gcm);
    return LIBAES_OK;
}
