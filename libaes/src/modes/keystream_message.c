/* The one-shot form of CTR and OFB.  SPDX-License-Identifier: MIT */
#include "keystream.h"

int libaes_keystream_message(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t len, libaes_bulk_loop *loop)
{
    TRY(check_key(key));
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, len));
    libaes_block state;
    libaes_copy_block(&state, iv);
    libaes_keystream_once(&key->schedule, &state, in, out, len, loop);
    libaes_copy_block(iv, &state);
    wipe_block(&state);
    return LIBAES_OK;
}
