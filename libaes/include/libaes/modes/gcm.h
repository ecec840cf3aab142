/* GCM and GMAC (NIST SP 800-38D).  Never use an IV twice.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_GCM_H
#define LIBAES_MODES_GCM_H

#include <libaes/modes/ctr.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An IV has at least 1 byte (12 is usual and fastest), or LIBAES_ERR_IV_LENGTH.
   A tag has 4, 8 or 12 to 16 bytes, or LIBAES_ERR_TAG_LENGTH.
   A message has at most 2^36 - 32 bytes, or LIBAES_ERR_LENGTH.
   Its AAD has less than 2^61 bytes, or LIBAES_ERR_AAD_LENGTH. */

typedef struct libaes_gcm_key {
    libaes_enc_key cipher;
    libaes_ghash_key hash;
} libaes_gcm_key;

/* `key_len` is 16, 24 or 32, or LIBAES_ERR_KEY_LENGTH.  The last argument is one of
   libaes_ghash_NAME. */
int libaes_gcm_set_key_with(libaes_gcm_key *, const void *key, size_t key_len,
                            libaes_enc_key_setter *, const libaes_ghash_impl *);

LIBAES_INLINE int libaes_gcm_set_key(libaes_gcm_key *gcm, const void *key, size_t key_len)
{
    return libaes_gcm_set_key_with(gcm, key, key_len, LIBAES_COUNTER_KEY_SETTER,
                                   LIBAES_GHASH_DEFAULT);
}

/* For a key that was set with libaes_ghash_table; see libaes_ghash_keep_table. */
LIBAES_INLINE int libaes_gcm_keep_table(libaes_gcm_key *gcm, libaes_ghash_multiples *table)
{
    return libaes_ghash_keep_table(gcm ? &gcm->hash : NULL, table);
}

/* The two one-shot calls have a size build. */
#if LIBAES_SMALL
#define libaes_gcm_seal libaes_gcm_small_seal
#define libaes_gcm_open libaes_gcm_small_open
#endif

int libaes_gcm_seal(const libaes_gcm_key *, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len);

/* Decrypts only once the tag has matched; otherwise LIBAES_ERR_AUTH. */
int libaes_gcm_open(const libaes_gcm_key *, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len);

/* GMAC is GCM with AAD alone; stream it with libaes_gcm_aad. */
LIBAES_INLINE int libaes_gmac_sign(const libaes_gcm_key *key, const void *iv, size_t iv_len,
                                   const void *in, size_t len, void *tag, size_t tag_len)
{
    return libaes_gcm_seal(key, iv, iv_len, in, len, NULL, NULL, 0, tag, tag_len);
}

LIBAES_INLINE int libaes_gmac_verify(const libaes_gcm_key *key, const void *iv, size_t iv_len,
                                     const void *in, size_t len, const void *tag, size_t tag_len)
{
    return libaes_gcm_open(key, iv, iv_len, in, len, NULL, NULL, 0, tag, tag_len);
}

typedef struct libaes_gcm {
    const libaes_gcm_key *key;
    unsigned phase;
    uint64_t aad_len, len;
    libaes_block first_counter;
    libaes_ctr ctr;
    libaes_mac_state hash;
} libaes_gcm;

/* A stream is init, any number of aad, any number of updates in one direction, and that direction's
   final.  A call with no bytes does not move it on. */
int libaes_gcm_init(libaes_gcm *, const libaes_gcm_key *, const void *iv, size_t iv_len);
int libaes_gcm_aad(libaes_gcm *, const void *aad, size_t aad_len);
int libaes_gcm_seal_update(libaes_gcm *, const void *in, void *out, size_t len);
int libaes_gcm_open_update(libaes_gcm *, const void *in, void *out, size_t len);
int libaes_gcm_seal_final(libaes_gcm *, void *tag, size_t tag_len);
int libaes_gcm_open_final(libaes_gcm *, const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
