/* OCB (RFC 7253).  Never use a nonce twice.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_OCB_H
#define LIBAES_MODES_OCB_H

#include <libaes/modes/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A nonce has 1 to 15 bytes, or LIBAES_ERR_IV_LENGTH.
   A tag has 1 to 16 bytes, or LIBAES_ERR_TAG_LENGTH.  Keep to one length for each key. */

typedef struct libaes_ocb_enc_key {
    libaes_enc_key cipher;
    libaes_block l_star, l_dollar, l[6];
} libaes_ocb_enc_key;

/* Opening runs AES in both directions.  `enc` may be used for sealing. */
typedef struct libaes_ocb_dec_key {
    libaes_ocb_enc_key enc;
    libaes_dec_key inverse;
} libaes_ocb_dec_key;

/* `key_len` is 16, 24 or 32, or LIBAES_ERR_KEY_LENGTH. */
int libaes_ocb_set_enc_key_with(libaes_ocb_enc_key *, const void *key, size_t key_len,
                                libaes_enc_key_setter *);
int libaes_ocb_set_dec_key_with(libaes_ocb_dec_key *, const void *key, size_t key_len,
                                libaes_enc_key_setter *, libaes_dec_key_setter *);

LIBAES_INLINE int libaes_ocb_set_enc_key(libaes_ocb_enc_key *ocb, const void *key, size_t key_len)
{
    return libaes_ocb_set_enc_key_with(ocb, key, key_len, LIBAES_ENC_KEY_SETTER(key_len));
}

LIBAES_INLINE int libaes_ocb_set_dec_key(libaes_ocb_dec_key *ocb, const void *key, size_t key_len)
{
    return libaes_ocb_set_dec_key_with(ocb, key, key_len, LIBAES_ENC_KEY_SETTER(key_len),
                                       LIBAES_DEC_KEY_SETTER(key_len));
}

int libaes_ocb_seal(const libaes_ocb_enc_key *, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    void *tag, size_t tag_len);

/* LIBAES_ERR_AUTH if the tag does not match. */
int libaes_ocb_open(const libaes_ocb_dec_key *, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    const void *tag, size_t tag_len);

/* Progress through the AAD or the message.  Private. */
typedef struct libaes_ocb_pass {
    uint64_t blocks;
    libaes_block offset, sum;
    libaes_backlog backlog;
} libaes_ocb_pass;

typedef struct libaes_ocb {
    const libaes_ocb_enc_key *key;
    const libaes_dec_key *inverse;
    size_t tag_len;
    libaes_ocb_pass aad, text;
} libaes_ocb;

/* A stream is one direction's init, aad and updates in any order, and that direction's final with
   the same `tag_len`.  An update writes whole blocks, and its `in` and `out` may overlap in any
   way; the final call writes the last 0 to 15 bytes, which are zero on LIBAES_ERR_AUTH. */
int libaes_ocb_seal_init(libaes_ocb *, const libaes_ocb_enc_key *, const void *nonce,
                         size_t nonce_len, size_t tag_len);
int libaes_ocb_open_init(libaes_ocb *, const libaes_ocb_dec_key *, const void *nonce,
                         size_t nonce_len, size_t tag_len);
int libaes_ocb_aad(libaes_ocb *, const void *aad, size_t aad_len);
int libaes_ocb_seal_update(libaes_ocb *, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len);
int libaes_ocb_open_update(libaes_ocb *, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len);
int libaes_ocb_seal_final(libaes_ocb *, void *out, size_t out_size, size_t *out_len, void *tag,
                          size_t tag_len);
int libaes_ocb_open_final(libaes_ocb *, void *out, size_t out_size, size_t *out_len,
                          const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
