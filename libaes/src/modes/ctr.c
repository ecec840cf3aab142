/* CTR in one shot.  SPDX-License-Identifier: MIT */
#include "keystream.h"

int libaes_ctr_encrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in, void *out,
                       size_t len)
{
    return libaes_keystream_message(key, counter, in, out, len, libaes_ctr128_loop);
}
