/* KWP unwrapping.  SPDX-License-Identifier: MIT */
#include "kw.h"

/* Zero if the last 8 bytes end in PADDING zeros, and that is at most 7. */
static uint32_t padding_faults(const uint8_t last[8], uint32_t padding)
{
    uint32_t faults = padding >> 3;
    for (uint32_t i = 0; i < 8; i++)
        faults |= last[i] & mask_of((opaque(7 - i) - (padding & 7)) >> 31);
    return faults;
}

static NOINLINE int unwrap(const void *key, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len)
{
    size_t padded = len - 8;
    bool legal = len >= 16 && len % 8 == 0 && at_most(padded, UINT64_C(1) << 32);
    TRY(check_wrapping(key, in, legal, out, out_size, out_len, padded));
    semiblock expected = kwp_check(iv, 0), check;
    libaes_copy(&check, in, 8);
    libaes_move(out, (const uint8_t *)in + 8, padded);
    libaes_unwrap_semiblocks(key, &check, out, padded / 8);

    /* One branch for all the checks, so that the time does not tell which of them failed. */
    uint32_t stated = big_endian(check.word[1]);
    uint32_t faults = check.word[0] ^ expected.word[0];
    faults |= padding_faults((uint8_t *)out + padded - 8, (uint32_t)padded - stated);
    faults |= ~(stated | (0u - stated)) >> 31;
    if (opaque(faults) != 0) {
        libaes_wipe(out, padded);
        *out_len = 0;
        return LIBAES_ERR_AUTH;
    }
    *out_len = stated;
    return LIBAES_OK;
}

int libaes_kwp_unwrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                      size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(key, iv, in, out, len, out_size, out_len);
}

int libaes_kwp_inverse_unwrap(const libaes_enc_key *key, const uint8_t *iv, const void *in,
                              void *out, size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(key, iv, in, out, len, out_size, out_len);
}
