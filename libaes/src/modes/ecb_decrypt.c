/* ECB decryption.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_ecb_decrypt(const libaes_dec_key *key, const void *in, void *out, size_t len)
{
    TRY(check_whole_blocks(key, in, out, len));
    libaes_ecb_loop(&key->schedule, NULL, in, out, len / 16);
    return LIBAES_OK;
}
