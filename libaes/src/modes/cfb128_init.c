/* The start of a CFB128 stream.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_cfb128_init(libaes_cfb128 *cfb, const libaes_enc_key *key, const uint8_t iv[16])
{
    if (!cfb)
        return;
    cfb->key = iv ? key : NULL;
    cfb->unused = 0;
    if (iv)
        libaes_copy_block(&cfb->feedback, iv);
}
