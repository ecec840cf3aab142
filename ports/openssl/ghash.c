/* OpenSSL's GHASH on libaes.  Its table holds a libaes key.  SPDX-License-Identifier: MIT */
#include "libaes_choice.h"
#include <crypto/modes.h>

_Static_assert(sizeof(libaes_ghash_key) <= 16 * sizeof(u128), "a key must fit in OpenSSL's table");

void libaes_openssl_ghash_init(u128 table[16], const u64 h[2])
{
    uint8_t bytes[16];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(h[i / 8] >> (56 - 8 * (i % 8)));
    libaes_ghash_set_key_with((libaes_ghash_key *)table, bytes, libaes_port_choice.ghash);
    libaes_wipe(bytes, sizeof bytes);
}

void libaes_openssl_ghash(u64 sum[2], const u128 table[16], const u8 *data, size_t len)
{
    libaes_ghash_update((const libaes_ghash_key *)table, (libaes_ghash_state *)sum, data, len / 16);
}

void libaes_openssl_gmult(u64 sum[2], const u128 table[16])
{
    static const uint32_t zero[4];
    libaes_openssl_ghash(sum, table, (const u8 *)zero, sizeof zero);
}
