/* OFB in one shot.  SPDX-License-Identifier: MIT */
#include "keystream.h"

int libaes_ofb_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return libaes_keystream_message(key, iv, in, out, len, libaes_ofb_loop);
}
