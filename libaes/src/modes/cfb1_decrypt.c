/* CFB1 decryption.  SPDX-License-Identifier: MIT */
#include "cfb_narrow.h"

static NOINLINE int decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                            size_t len, unsigned extra_bits)
{
    return cfb_narrow(key, iv, in, out, len, extra_bits, 1, true);
}

int libaes_cfb1_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return decrypt(key, iv, in, out, len, 0);
}

int libaes_cfb1_decrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t bits)
{
    return decrypt(key, iv, in, out, bits / 8, bits % 8);
}
