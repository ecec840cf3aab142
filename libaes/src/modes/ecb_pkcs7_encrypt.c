/* ECB encryption with padding.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_ecb_pkcs7_encrypt(const libaes_enc_key *key, const void *in, void *out, size_t len,
                             size_t out_size, size_t *out_len)
{
    libaes_block no_iv;
    clear_block(&no_iv);
    return libaes_pkcs7_encrypt(key, no_iv.byte, in, out, len, out_size, out_len, libaes_ecb_loop);
}
