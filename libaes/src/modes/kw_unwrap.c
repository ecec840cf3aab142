/* KW unwrapping.  SPDX-License-Identifier: MIT */
#include "kw.h"

static NOINLINE int unwrap(const void *key, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len)
{
    size_t text_len = len - 8;
    TRY(check_wrapping(key, in, len > 8 && kw_takes(text_len), out, out_size, out_len, text_len));
    semiblock expected = kw_check(iv), check;
    libaes_copy(&check, in, 8);
    libaes_move(out, (const uint8_t *)in + 8, text_len);
    libaes_unwrap_semiblocks(key, &check, out, text_len / 8);
    if (!libaes_equal(&check, &expected, 8)) {
        libaes_wipe(out, text_len);
        *out_len = 0;
        return LIBAES_ERR_AUTH;
    }
    *out_len = text_len;
    return LIBAES_OK;
}

int libaes_kw_unwrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                     size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(key, iv, in, out, len, out_size, out_len);
}

int libaes_kw_inverse_unwrap(const libaes_enc_key *key, const uint8_t *iv, const void *in,
                             void *out, size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(key, iv, in, out, len, out_size, out_len);
}
