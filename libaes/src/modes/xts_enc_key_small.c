/* XTS's key for encryption.  SPDX-License-Identifier: MIT */
#include "shared.h"

int libaes_xts_set_enc_key_with(libaes_xts_enc_key *xts, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_key)
{
    size_t half = key_len / 2;
    REQUIRE(key_len == 32 || key_len == 64, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(xts && key && set_key, LIBAES_ERR_ARGUMENT);
    REQUIRE(!libaes_equal(key, (const uint8_t *)key + half, half), LIBAES_ERR_WEAK_KEY);
    TRY(set_key(&xts->data, key, half));
    return set_key(&xts->tweak, (const uint8_t *)key + half, half);
}
