/* SIV (RFC 5297).  A repeated nonce shows only that a message repeats.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_SIV_H
#define LIBAES_MODES_SIV_H

#include <libaes/modes/cmac.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The tag is the synthetic IV, which the RFC puts before the ciphertext.  It has 16 bytes, or
   LIBAES_ERR_TAG_LENGTH.  There is no stream, since encryption starts from the tag. */

typedef struct libaes_siv_key {
    libaes_cmac_key mac;
    libaes_enc_key cipher;
    libaes_block mac_of_zero;
} libaes_siv_key;

/* `key_len` is 32, 48 or 64, or LIBAES_ERR_KEY_LENGTH. */
int libaes_siv_set_key_with(libaes_siv_key *, const void *key, size_t key_len,
                            libaes_enc_key_setter *);

LIBAES_INLINE int libaes_siv_set_key(libaes_siv_key *siv, const void *key, size_t key_len)
{
    return libaes_siv_set_key_with(siv, key, key_len, LIBAES_ENC_KEY_SETTER(key_len / 2));
}

/* The associated strings are the AAD, even if it is empty, and then the nonce.  A `nonce_len` of 0
   leaves the nonce out, which is the RFC's deterministic use. */
int libaes_siv_seal(const libaes_siv_key *, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len);

/* LIBAES_ERR_AUTH if the tag does not match. */
int libaes_siv_open(const libaes_siv_key *, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len);

typedef struct libaes_siv_string {
    const void *data;
    size_t len;
} libaes_siv_string;

#define LIBAES_SIV_MAX_STRINGS 126

/* The same with 0 to LIBAES_SIV_MAX_STRINGS associated strings, or LIBAES_ERR_AAD_LENGTH.  A nonce
   goes last. */
int libaes_siv_seal_vector(const libaes_siv_key *, const libaes_siv_string *strings, size_t count,
                           const void *in, void *out, size_t len, void *tag, size_t tag_len);
int libaes_siv_open_vector(const libaes_siv_key *, const libaes_siv_string *strings, size_t count,
                           const void *in, void *out, size_t len, const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
