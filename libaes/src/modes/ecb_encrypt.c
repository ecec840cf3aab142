/* ECB encryption.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_ecb_encrypt(const libaes_enc_key *key, const void *in, void *out, size_t len)
{
    TRY(check_whole_blocks(key, in, out, len));
    libaes_ecb_loop(&key->schedule, NULL, in, out, len / 16);
    return LIBAES_OK;
}
