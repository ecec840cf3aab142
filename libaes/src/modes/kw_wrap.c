/* KW wrapping.  SPDX-License-Identifier: MIT */
#include "kw.h"

static NOINLINE int wrap(const void *key, const uint8_t *iv, const void *in, void *out, size_t len,
                         size_t out_size, size_t *out_len)
{
    TRY(check_wrapping(key, in, kw_takes(len), out, out_size, out_len, len + 8));
    semiblock check = kw_check(iv);
    uint8_t *text = (uint8_t *)out + 8;
    libaes_move(text, in, len);
    libaes_wrap_semiblocks(key, &check, text, len / 8);
    libaes_copy(out, &check, 8);
    *out_len = len + 8;
    return LIBAES_OK;
}

int libaes_kw_wrap(const libaes_enc_key *key, const uint8_t *iv, const void *in, void *out,
                   size_t len, size_t out_size, size_t *out_len)
{
    return wrap(key, iv, in, out, len, out_size, out_len);
}

int libaes_kw_inverse_wrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len)
{
    return wrap(key, iv, in, out, len, out_size, out_len);
}
