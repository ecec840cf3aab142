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

#endif
