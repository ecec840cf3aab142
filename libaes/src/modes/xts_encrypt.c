/* XTS encryption.  SPDX-License-Identifier: MIT */
#include "xts.h"

int libaes_xts_encrypt(const libaes_xts_enc_key *key, const uint8_t tweak[16], const void *in,
                       void *out, size_t len)
{
    return libaes_xts_encrypt_bits(key, tweak, in, out,
                                   len <= LIBAES_XTS_MAX_LEN ? 8 * len : SIZE_MAX);
}

int libaes_xts_encrypt_bits(const libaes_xts_enc_key *key, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits)
{
    TRY(check_key(key));
    return libaes_xts_message(&key->data.schedule, &key->tweak, tweak, in, out, bits, false);
}
