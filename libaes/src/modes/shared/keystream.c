/* A whole message under a keystream.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_keystream_once(const libaes_schedule *key, libaes_block *state, const void *in,
                           void *out, size_t len, libaes_bulk_loop *loop)
{
    size_t tail = len % 16, whole = len - tail;
    if (whole > 0)
        loop(key, state->word, in, out, whole / 16);
    if (tail > 0) {
        libaes_block keystream;
        clear_block(&keystream);
        loop(key, state->word, &keystream, &keystream, 1);
        libaes_xor((uint8_t *)out + whole, (const uint8_t *)in + whole, &keystream, tail);
        wipe_block(&keystream);
    }
}
