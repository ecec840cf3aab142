/* A running CBC-MAC, for CCM and CMAC.  SPDX-License-Identifier: MIT */
#include "cbc_mac.h"

typedef libaes_enc_key mac_key;
#include "mac_buffer.h"

INLINE void mac_blocks(const libaes_enc_key *key, libaes_block *sum, const void *in, size_t blocks)
{
    libaes_bulk_cbc_encrypt(&key->schedule, sum->word, in, NULL, blocks);
}

void libaes_mac_absorb(libaes_mac_state *mac, const libaes_enc_key *key, const void *data,
                       size_t len, size_t keep)
{
    absorb_bytes(mac, key, data, len, keep);
}

void libaes_mac_pad(libaes_mac_state *mac, const libaes_enc_key *key)
{
    absorb_pending(mac, key);
}
