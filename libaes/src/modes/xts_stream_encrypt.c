/* XTS encryption as a stream.  SPDX-License-Identifier: MIT */
#include "xts.h"

static int finish(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_xts_stream(stream, out, out_size, out_len, false);
}

int libaes_xts_encrypt_init(libaes_stream *stream, const libaes_xts_enc_key *key,
                            const uint8_t tweak[16])
{
    static const struct libaes_stream_mode mode = {libaes_xts_loop, finish, LIBAES_XTS_MAX_LEN};
    REQUIRE(tweak, LIBAES_ERR_ARGUMENT);
    TRY(libaes_stream_start(stream, &mode, key, tweak, LIBAES_NO_PADDING, RESERVE_FOR_XTS));
    libaes_encrypt(&key->tweak, &stream->chain, &stream->chain);
    return LIBAES_OK;
}
