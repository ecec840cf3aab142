/* Cuts a stream of bytes into blocks for a CBC-MAC or a hash.  SPDX-License-Identifier: MIT

   The file that includes this one first defines the type mac_key, and afterwards mac_blocks(). */
#include "blocks.h"

INLINE void mac_blocks(const mac_key *, libaes_block *sum, const void *in, size_t blocks);

/* Takes in all the whole blocks that leave at least KEEP (0 or 1) bytes pending. */
INLINE void absorb_bytes(libaes_mac_state *mac, const mac_key *key, const void *data, size_t len,
                         size_t keep)
{
    const uint8_t *in = data;
    if (len == 0)
        return;
    if (mac->pending_len > 0) {
        size_t step = smaller(len, 16 - mac->pending_len);
        libaes_copy_bytes(mac->pending.byte + mac->pending_len, in, step);
        mac->pending_len += step;
        in += step;
        len -= step;
        if (mac->pending_len < 16 || len < keep)
            return;
        mac_blocks(key, &mac->sum, &mac->pending, 1);
    }
    size_t blocks = (len - keep) / 16;
    if (blocks > 0)
        mac_blocks(key, &mac->sum, in, blocks);
    mac->pending_len = len - 16 * blocks;
    if (mac->pending_len > 0)
        libaes_pad_block(&mac->pending, in + 16 * blocks, mac->pending_len);
}

/* Takes in the pending bytes, if there are any, padded with zeros. */
INLINE void absorb_pending(libaes_mac_state *mac, const mac_key *key)
{
    if (mac->pending_len == 0)
        return;
    for (size_t i = mac->pending_len; i < 16; i++)
        mac->pending.byte[i] = 0;
    mac_blocks(key, &mac->sum, &mac->pending, 1);
    mac->pending_len = 0;
}
