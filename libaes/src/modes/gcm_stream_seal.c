/* GCM encryption as a stream.  SPDX-License-Identifier: MIT */
#include "gcm.h"

int libaes_gcm_seal_update(libaes_gcm *gcm, const void *in, void *out, size_t len)
{
    TRY(libaes_gcm_admit(gcm, in, out, len, SEALING));
    libaes_counter_continue(&gcm->ctr, in, out, len, libaes_bulk_ctr32);
    libaes_mac_absorb(&gcm->hash, schedule_of(gcm->key), out, len, libaes_gcm_hash_loop, 0);
    return LIBAES_OK;
}

int libaes_gcm_seal_final(libaes_gcm *gcm, void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_gcm_conclude(gcm, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}
