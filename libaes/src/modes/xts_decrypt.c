/* XTS decryption.  SPDX-License-Identifier: MIT */
#include "xts.h"

int libaes_xts_decrypt(const libaes_xts_dec_key *key, const uint8_t tweak[16], const void *in,
                       void *out, size_t len)
{
    return libaes_xts_decrypt_bits(key, tweak, in, out,
                                   len <= LIBAES_XTS_MAX_LEN ? 8 * len : SIZE_MAX);
}

int libaes_xts_decrypt_bits(const libaes_xts_dec_key *key, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits)
{
    TRY(check_key(key));
    return libaes_xts_message(&key->data.schedule, &key->tweak, tweak, in, out, bits, true);
}
