/* The update() of every hash that takes packets.  SPDX-License-Identifier: MIT */
#include "packet_hash.h"

void libaes_update_as_packet(const libaes_ghash_key *key, libaes_ghash_state *state,
                             const uint8_t *data, size_t blocks)
{
    if (blocks > 0)
        kept_packet_hash(key)(key, state, data, 16 * blocks, NULL, NOT_A_PACKET);
}
