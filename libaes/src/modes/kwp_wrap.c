/* KWP wrapping.  SPDX-License-Identifier: MIT */
#include "kw.h"

static NOINLINE int wrap(const void *key, const uint8_t *iv, const void *in, void *out, size_t len,
                         size_t out_size, size_t *out_len)
{
    size_t padded = (len + 7) / 8 * 8;
    bool legal = len > 0 && at_most(len, UINT32_MAX) && len <= SIZE_MAX - 15;
    TRY(check_wrapping(key, in, legal, out, out_size, out_len, padded + 8));
    semiblock check = kwp_check(iv, (uint32_t)len);
    uint8_t *text = (uint8_t *)out + 8;
    libaes_move(text, in, len);
    libaes_wipe(text + len, padded - len);
    libaes_wrap_semiblocks(key, &check, text, padded / 8);
    libaes_copy(out, &check, 8);
    *out_len = padded + 8;
    return LIBAES_OK;
}

int libaes_kwp_wrap(const libaes_enc_key *key, const uint8_t *iv, const void *in, void *out,
                    size_t len, size_t out_size, size_t *out_len)
{
    return wrap(key, iv, in, out, len, out_size, out_len);
}

int libaes_kwp_inverse_wrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                            size_t len, size_t out_size, size_t *out_len)
{
    return wrap(key, iv, in, out, len, out_size, out_len);
}
