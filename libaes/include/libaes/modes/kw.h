/* Key wrap: KW and KWP (NIST SP 800-38F, RFC 3394, RFC 5649).  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_KW_H
#define LIBAES_MODES_KW_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `iv` is NULL for the standard's integrity value, or else 8 bytes for KW and 4 for KWP.
   `in` and `out` may overlap in any way.
   Unwrapping needs room for `len` - 8 bytes; on LIBAES_ERR_AUTH they are zero and so is `*out_len`.
   There is no stream, since each byte of output depends on all of the input. */

/* The length of `len` bytes once wrapped, by either mode. */
#define LIBAES_WRAPPED_SIZE(len) (((len) + 7) / 8 * 8 + 8)

/* KW wraps a multiple of 8 bytes, at least 16; other lengths are LIBAES_ERR_LENGTH. */
int libaes_kw_wrap(const libaes_enc_key *, const uint8_t *iv, const void *in, void *out, size_t len,
                   size_t out_size, size_t *out_len);
int libaes_kw_unwrap(const libaes_dec_key *, const uint8_t *iv, const void *in, void *out,
                     size_t len, size_t out_size, size_t *out_len);

/* KWP wraps 1 to 2^32 - 1 bytes; other lengths are LIBAES_ERR_LENGTH. */
int libaes_kwp_wrap(const libaes_enc_key *, const uint8_t *iv, const void *in, void *out,
                    size_t len, size_t out_size, size_t *out_len);
int libaes_kwp_unwrap(const libaes_dec_key *, const uint8_t *iv, const void *in, void *out,
                      size_t len, size_t out_size, size_t *out_len);

/* The same with AES decryption as the forward cipher, as SP 800-38F allows: a device that only
   unwraps then needs only encryption. */
int libaes_kw_inverse_wrap(const libaes_dec_key *, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len);
int libaes_kw_inverse_unwrap(const libaes_enc_key *, const uint8_t *iv, const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len);
int libaes_kwp_inverse_wrap(const libaes_dec_key *, const uint8_t *iv, const void *in, void *out,
                            size_t len, size_t out_size, size_t *out_len);
int libaes_kwp_inverse_unwrap(const libaes_enc_key *, const uint8_t *iv, const void *in, void *out,
                              size_t len, size_t out_size, size_t *out_len);

#ifdef __cplusplus
}
#endif

#endif
