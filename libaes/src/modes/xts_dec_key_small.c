/* XTS's key for decryption.  SPDX-License-Identifier: MIT */
#include "shared.h"

int libaes_xts_set_dec_key_with(libaes_xts_dec_key *xts, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_enc_key,
                                libaes_dec_key_setter *set_dec_key)
{
    size_t half = key_len / 2;
    REQUIRE(key_len == 32 || key_len == 64, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(xts && key && set_enc_key && set_dec_key, LIBAES_ERR_ARGUMENT);
    TRY(set_dec_key(&xts->data, key, half));
    return set_enc_key(&xts->tweak, (const uint8_t *)key + half, half);
}
