/* CMAC (NIST SP 800-38B, RFC 4493).  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CMAC_H
#define LIBAES_MODES_CMAC_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A tag has 1 to 16 bytes, or LIBAES_ERR_TAG_LENGTH.  Fewer than 8 are easy to guess. */

typedef struct libaes_cmac_key {
    libaes_enc_key cipher;
    libaes_block whole, padded; /* the subkeys for the two kinds of last block */
} libaes_cmac_key;

/* `key_len` is 16, 24 or 32, or LIBAES_ERR_KEY_LENGTH. */
int libaes_cmac_set_key_with(libaes_cmac_key *, const void *key, size_t key_len,
                             libaes_enc_key_setter *);

LIBAES_INLINE int libaes_cmac_set_key(libaes_cmac_key *cmac, const void *key, size_t key_len)
{
    return libaes_cmac_set_key_with(cmac, key, key_len, LIBAES_ENC_KEY_SETTER(key_len));
}

int libaes_cmac_sign(const libaes_cmac_key *, const void *in, size_t len, void *tag,
                     size_t tag_len);

/* LIBAES_ERR_AUTH if the tag does not match. */
int libaes_cmac_verify(const libaes_cmac_key *, const void *in, size_t len, const void *tag,
                       size_t tag_len);

typedef struct libaes_cmac {
    const libaes_cmac_key *key;
    libaes_mac_state mac;
} libaes_cmac;

/* A stream is init, any number of updates, and either final. */
int libaes_cmac_init(libaes_cmac *, const libaes_cmac_key *);
int libaes_cmac_update(libaes_cmac *, const void *in, size_t len);
int libaes_cmac_sign_final(libaes_cmac *, void *tag, size_t tag_len);
int libaes_cmac_verify_final(libaes_cmac *, const void *tag, size_t tag_len);

#ifdef __cplusplus
}
#endif

#endif
