/* What CCM's two directions share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_CCM_H
#define LIBAES_SRC_MODES_CCM_H

#include "keystream.h"

/* Checks an update in DIRECTION and, if it may go on, counts its bytes. */
int libaes_ccm_admit(libaes_ccm *, const void *in, const void *out, size_t len,
                     enum phase direction);

/* Checks a final call and, if it may go on, makes the tag and wipes the context. */
int libaes_ccm_conclude(libaes_ccm *, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction);

/* Checks all of a one-shot call's arguments, and takes in its AAD. */
int libaes_ccm_start_message(libaes_ccm *, const libaes_enc_key *, const void *nonce,
                             size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                             const void *out, size_t len, const void *tag, size_t tag_len);

INLINE void authenticate(libaes_ccm *ccm, const void *data, size_t len)
{
    libaes_mac_absorb(&ccm->mac, schedule_of(ccm->ctr.key), data, len, libaes_bulk_cbc_encrypt, 0);
}

INLINE void crypt_text(libaes_ccm *ccm, const void *in, void *out, size_t len, enum phase direction)
{
    if (direction == SEALING)
        authenticate(ccm, in, len);
    libaes_counter_continue(&ccm->ctr, in, out, len, libaes_ctr128_loop);
    if (direction == OPENING)
        authenticate(ccm, out, len);
}

/* LOOP is crypt_text with the context as its state.  Unaligned data goes through it, so that the
   MAC and the counter share one aligned copy. */
INLINE int update_ccm(libaes_ccm *ccm, const uint8_t *in, uint8_t *out, size_t len,
                      enum phase direction, libaes_bulk_loop *loop)
{
    TRY(libaes_ccm_admit(ccm, in, out, len, direction));
    if (!both_aligned(in, out) && len >= 16) {
        libaes_unaligned_bulk(schedule_of(ccm->ctr.key), (void *)ccm, in, out, len / 16, loop);
        in += len / 16 * 16;
        out += len / 16 * 16;
        len %= 16;
    }
    crypt_text(ccm, in, out, len, direction);
    return LIBAES_OK;
}

#endif
