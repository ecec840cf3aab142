/* GCM-SIV (RFC 8452).  A repeated nonce shows only that a message repeats.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_GCM_SIV_H
#define LIBAES_MODES_GCM_SIV_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A nonce has 12 bytes, or LIBAES_ERR_IV_LENGTH.
   A tag has 16 bytes, or LIBAES_ERR_TAG_LENGTH.
   A message and its AAD have at most 2^36 bytes each, or LIBAES_ERR_LENGTH, LIBAES_ERR_AAD_LENGTH.
   There is no stream, since encryption starts from the tag. */

typedef struct libaes_gcm_siv_key {
    libaes_enc_key master;
    size_t key_len;
    libaes_enc_key_setter *set_cipher_key; /* each nonce has keys of its own */
    const libaes_ghash_impl *polyval;
} libaes_gcm_siv_key;

/* `key_len` is 16 or 32, or LIBAES_ERR_KEY_LENGTH.  The last argument is a libaes_polyval_NAME. */
int libaes_gcm_siv_set_key_with(libaes_gcm_siv_key *, const void *key, size_t key_len,
                                libaes_enc_key_setter *, const libaes_ghash_impl *);

LIBAES_INLINE int libaes_gcm_siv_set_key(libaes_gcm_siv_key *siv, const void *key, size_t key_len)
{
    return libaes_gcm_siv_set_key_with(siv, key, key_len, LIBAES_ENC_KEY_SETTER(key_len),
                                       LIBAES_POLYVAL_DEFAULT);
}

int libaes_gcm_siv_seal(const libaes_gcm_siv_key *, const void *nonce, size_t nonce_len,
                        const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                        void *tag, size_t tag_len);

/* LIBAES_ERR_AUTH if the tag does not match. */
int libaes_gcm_siv_open(const libaes_gcm_siv_key *, const void *nonce, size_t nonce_len,
                        const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                        const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
