/* CCM (NIST SP 800-38C, RFC 3610).  Never use a nonce twice.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CCM_H
#define LIBAES_MODES_CCM_H

#include <libaes/modes/ctr.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A nonce has 7 to 13 bytes, or LIBAES_ERR_IV_LENGTH.
   A tag has 4, 6, 8, 10, 12, 14 or 16 bytes, or LIBAES_ERR_TAG_LENGTH.
   A message's length fits in 15 - nonce_len bytes, or LIBAES_ERR_LENGTH. */

int libaes_ccm_seal(const libaes_enc_key *, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len);

/* LIBAES_ERR_AUTH if the tag does not match. */
int libaes_ccm_open(const libaes_enc_key *, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len);

typedef struct libaes_ccm {
    unsigned phase;
    size_t tag_len;
    uint64_t aad_left, left;
    libaes_block first_counter;
    libaes_ctr ctr;
    libaes_mac_state mac;
} libaes_ccm;

/* A stream is init, any number of aad, any number of updates in one direction, and that direction's
   final.  CCM needs the three lengths first.  More bytes than announced, or fewer at the next step,
   are LIBAES_ERR_AAD_LENGTH or LIBAES_ERR_LENGTH; another `tag_len` is LIBAES_ERR_TAG_LENGTH. */
int libaes_ccm_init(libaes_ccm *, const libaes_enc_key *, const void *nonce, size_t nonce_len,
                    uint64_t aad_len, uint64_t len, size_t tag_len);
int libaes_ccm_aad(libaes_ccm *, const void *aad, size_t aad_len);
int libaes_ccm_seal_update(libaes_ccm *, const void *in, void *out, size_t len);
int libaes_ccm_open_update(libaes_ccm *, const void *in, void *out, size_t len);
int libaes_ccm_seal_final(libaes_ccm *, void *tag, size_t tag_len);
int libaes_ccm_open_final(libaes_ccm *, const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
