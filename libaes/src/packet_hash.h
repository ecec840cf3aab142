/* GCM's hash of a whole packet in one call.  SPDX-License-Identifier: MIT

   An implementation that reduces once for many blocks gains by seeing all of a packet together.
   libaes_ghash_impl has no member for that, so such an implementation has libaes_update_as_packet
   as its update(), and keeps the address of its own function at the end of the key. */
#ifndef LIBAES_PACKET_HASH_H
#define LIBAES_PACKET_HASH_H

#include "words.h"
#include <libaes/ghash.h>

/* Sets STATE to the hash of the AAD and the text, each padded, and of their lengths.  If LEN is
   NOT_A_PACKET, the AAD is one or more whole blocks, and they alone are added to STATE. */
typedef void packet_hash(const libaes_ghash_key *, libaes_ghash_state *, const uint8_t *aad,
                         size_t aad_len, const uint8_t *text, size_t len);
#define NOT_A_PACKET SIZE_MAX

enum { TERMS_BEFORE_FUNCTION = 42 };
typedef packet_hash *kept_function __attribute__((may_alias));

INLINE void keep_packet_hash(libaes_ghash_key *key, packet_hash *function)
{
    *(kept_function *)(key->terms + TERMS_BEFORE_FUNCTION) = function;
}

INLINE packet_hash *kept_packet_hash(const libaes_ghash_key *key)
{
    return *(const kept_function *)(key->terms + TERMS_BEFORE_FUNCTION);
}

void libaes_update_as_packet(const libaes_ghash_key *, libaes_ghash_state *, const uint8_t *data,
                             size_t blocks);

INLINE bool has_packet_hash(const libaes_ghash_key *key)
{
    return key->impl->update == libaes_update_as_packet;
}

/* The block that ends GCM's hash. */
INLINE void store_lengths(void *bits, uint64_t aad_len, uint64_t len)
{
    store_aligned_block(bits, (block){{(uint32_t)(aad_len >> 29), (uint32_t)aad_len << 3,
                                       (uint32_t)(len >> 29), (uint32_t)len << 3}});
}

#endif
