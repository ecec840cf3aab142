/* ECB (NIST SP 800-38A): equal blocks stay equal, so it hides little.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_ECB_H
#define LIBAES_MODES_ECB_H

#include <libaes/modes/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `len` is a multiple of 16, or LIBAES_ERR_LENGTH. */
int libaes_ecb_encrypt(const libaes_enc_key *, const void *in, void *out, size_t len);
int libaes_ecb_decrypt(const libaes_dec_key *, const void *in, void *out, size_t len);

/* With padding, on the terms of libaes_cbc_pkcs7_encrypt and libaes_cbc_pkcs7_decrypt. */
int libaes_ecb_pkcs7_encrypt(const libaes_enc_key *, const void *in, void *out, size_t len,
                             size_t out_size, size_t *out_len);
int libaes_ecb_pkcs7_decrypt(const libaes_dec_key *, const void *in, void *out, size_t len,
                             size_t out_size, size_t *out_len);

/* Starts a stream.  The padding is LIBAES_NO_PADDING or LIBAES_PKCS7, or LIBAES_ERR_ARGUMENT. */
int libaes_ecb_encrypt_init(libaes_stream *, const libaes_enc_key *, libaes_padding);
int libaes_ecb_decrypt_init(libaes_stream *, const libaes_dec_key *, libaes_padding);

#ifdef __cplusplus
}
#endif

#endif
