/* CFB8 decryption.  SPDX-License-Identifier: MIT */
#include "cfb_narrow.h"

int libaes_cfb8_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return cfb_narrow(key, iv, in, out, len, 0, 8, true);
}
