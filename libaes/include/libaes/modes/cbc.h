/* CBC (NIST SP 800-38A).  Each message needs an unpredictable IV.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CBC_H
#define LIBAES_MODES_CBC_H

#include <libaes/modes/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `len` is a multiple of 16, or LIBAES_ERR_LENGTH.  `iv` becomes the last block of ciphertext, so
   the next call continues the message. */
int libaes_cbc_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                       size_t len);
int libaes_cbc_decrypt(const libaes_dec_key *, uint8_t iv[16], const void *in, void *out,
                       size_t len);

/* Pads any `len` bytes and writes LIBAES_PKCS7_SIZE(len).  `iv` is updated as above. */
int libaes_cbc_pkcs7_encrypt(const libaes_enc_key *, uint8_t iv[16], const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len);

/* `len` is a multiple of 16 and not 0, or LIBAES_ERR_LENGTH.  `out` needs room for all `len` bytes;
   zeros follow the plaintext.  Bad padding gives LIBAES_ERR_PADDING and `*out_len` 0, in the same
   time as good padding.  Whoever learns that verdict can decrypt: authenticate the data first. */
int libaes_cbc_pkcs7_decrypt(const libaes_dec_key *, uint8_t iv[16], const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len);

/* Ciphertext stealing.  `variant` is LIBAES_CS1, LIBAES_CS2 or LIBAES_CS3, or LIBAES_ERR_ARGUMENT.
   `len` is at least 16, or LIBAES_ERR_LENGTH.  `iv` becomes the last block of the CBC chain, which
   is RFC 3962's next IV. */
int libaes_cbc_cs_encrypt(const libaes_enc_key *, libaes_padding variant, uint8_t iv[16],
                          const void *in, void *out, size_t len);
int libaes_cbc_cs_decrypt(const libaes_dec_key *, libaes_padding variant, uint8_t iv[16],
                          const void *in, void *out, size_t len);

/* Starts a stream with any of the five endings. */
int libaes_cbc_encrypt_init(libaes_stream *, const libaes_enc_key *, const uint8_t iv[16],
                            libaes_padding);
int libaes_cbc_decrypt_init(libaes_stream *, const libaes_dec_key *, const uint8_t iv[16],
                            libaes_padding);

#ifdef __cplusplus
}
#endif

#endif
