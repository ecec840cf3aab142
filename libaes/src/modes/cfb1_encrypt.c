/* CFB1 encryption.  SPDX-License-Identifier: MIT */
#include "cfb_narrow.h"

static NOINLINE int encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                            size_t len, unsigned extra_bits)
{
    return cfb_narrow(key, iv, in, out, len, extra_bits, 1, false);
}

int libaes_cfb1_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return encrypt(key, iv, in, out, len, 0);
}

int libaes_cfb1_encrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t bits)
{
    return encrypt(key, iv, in, out, bits / 8, bits % 8);
}
