/* CBC encryption.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_cbc_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return cbc_message(key, iv, in, out, len, libaes_bulk_cbc_encrypt);
}
