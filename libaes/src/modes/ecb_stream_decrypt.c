/* ECB decryption as a stream.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

static int finish(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    return libaes_ecb_pkcs7_decrypt(stream->key, stream->backlog.block, out, stream->backlog.len,
                                    out_size, out_len);
}

int libaes_ecb_decrypt_init(libaes_stream *stream, const libaes_dec_key *key,
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_ecb_loop, finish, 0};
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7, LIBAES_ERR_ARGUMENT);
    return libaes_stream_start(stream, &mode, key, NULL, padding,
                               padding == LIBAES_PKCS7 ? RESERVE_FOR_UNPADDING : 0);
}
