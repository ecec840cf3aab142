/* OFB (NIST SP 800-38A).  Never use an IV twice.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_OFB_H
#define LIBAES_MODES_OFB_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct libaes_ofb {
    const libaes_enc_key *key;
    size_t unused; /* bytes at the end of `keystream` */
    libaes_block keystream;
} libaes_ofb;

/* If the key or the IV is missing, libaes_ofb_crypt returns LIBAES_ERR_STATE. */
void libaes_ofb_init(libaes_ofb *, const libaes_enc_key *, const uint8_t iv[16]);

/* Encrypts or decrypts the next `len` bytes.  Wipe the context after the last of them. */
int libaes_ofb_crypt(libaes_ofb *, const void *in, void *out, size_t len);

/* One shot, of any length.  `iv` becomes the last block of keystream, which is secret; after a
   multiple of 16 bytes the next call continues the message. */
int libaes_ofb_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                       size_t len);

LIBAES_INLINE int libaes_ofb_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in,
                                     void *out, size_t len)
{
    return libaes_ofb_encrypt(key, iv, in, out, len);
}

#ifdef __cplusplus
}
#endif

#endif
