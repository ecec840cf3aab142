/* CBC decryption with padding.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_cbc_pkcs7_decrypt(const libaes_dec_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len)
{
    return libaes_pkcs7_decrypt(key, iv, in, out, len, out_size, out_len, libaes_bulk_cbc_decrypt);
}
