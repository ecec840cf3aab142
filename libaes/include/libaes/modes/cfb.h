/* CFB (NIST SP 800-38A).  Each message needs an unpredictable IV.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CFB_H
#define LIBAES_MODES_CFB_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* CFB128 in one shot, of any length.  After a multiple of 16 bytes, `iv` is the last block of
   ciphertext and the next call continues the message. */
int libaes_cfb128_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                          size_t len);
int libaes_cfb128_decrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                          size_t len);

typedef struct libaes_cfb128 {
    const libaes_enc_key *key;
    size_t unused; /* bytes of keystream at the end of `feedback`; ciphertext comes before them */
    libaes_block feedback;
} libaes_cfb128;

/* If the key or the IV is missing, the updates return LIBAES_ERR_STATE. */
void libaes_cfb128_init(libaes_cfb128 *, const libaes_enc_key *, const uint8_t iv[16]);

/* The next `len` bytes.  Wipe the context after the last of them. */
int libaes_cfb128_encrypt_update(libaes_cfb128 *, const void *in, void *out, size_t len);
int libaes_cfb128_decrypt_update(libaes_cfb128 *, const void *in, void *out, size_t len);

/* CFB8 and CFB1, at a block of AES for each byte or bit.  `iv` is the whole state, so the next call
   continues the message after any length. */
int libaes_cfb8_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                        size_t len);
int libaes_cfb8_decrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                        size_t len);
int libaes_cfb1_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                        size_t len);
int libaes_cfb1_decrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                        size_t len);

/* CFB1 on a number of bits, counted from the top of the first byte.  The other bits of the last
   byte of `out` keep their values. */
int libaes_cfb1_encrypt_bits(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                             size_t bits);
int libaes_cfb1_decrypt_bits(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                             size_t bits);

#ifdef __cplusplus
}
#endif

#endif
