/* CBC decryption.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_cbc_decrypt(const libaes_dec_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return cbc_message(key, iv, in, out, len, libaes_bulk_cbc_decrypt);
}
