/* CTR (NIST SP 800-38A).  Never use a counter value twice.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CTR_H
#define LIBAES_MODES_CTR_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct libaes_ctr {
    const libaes_enc_key *key;
    size_t unused; /* bytes at the end of `keystream` */
    libaes_block counter, keystream;
} libaes_ctr;

/* The counter is big-endian and carries through all 128 bits.  If the key or the counter is
   missing, libaes_ctr_crypt returns LIBAES_ERR_STATE. */
void libaes_ctr_init(libaes_ctr *, const libaes_enc_key *, const uint8_t counter[16]);

/* Encrypts or decrypts the next `len` bytes.  Wipe the context after the last of them. */
int libaes_ctr_crypt(libaes_ctr *, const void *in, void *out, size_t len);

/* One shot, of any length.  `counter` becomes the first value that was not used. */
int libaes_ctr_encrypt(const libaes_enc_key *, uint8_t counter[16], const void *in, void *out,
                       size_t len);

LIBAES_INLINE int libaes_ctr_decrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in,
                                     void *out, size_t len)
{
    return libaes_ctr_encrypt(key, counter, in, out, len);
}

#ifdef __cplusplus
}
#endif

#endif
