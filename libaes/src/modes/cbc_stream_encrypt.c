/* CBC encryption as a stream.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

static int finish(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    const void *rest = stream->backlog.block;
    size_t len = stream->backlog.len;
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    if (stream->padding == LIBAES_PKCS7)
        return libaes_cbc_pkcs7_encrypt(stream->key, stream->chain.byte, rest, out, len, out_size,
                                        out_len);
    REQUIRE(len <= out_size, LIBAES_ERR_OUT_SIZE);
    TRY(libaes_cbc_cs_encrypt(stream->key, stream->padding, stream->chain.byte, rest, out, len));
    *out_len = len;
    return LIBAES_OK;
}

int libaes_cbc_encrypt_init(libaes_stream *stream, const libaes_enc_key *key, const uint8_t iv[16],
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_bulk_cbc_encrypt, finish, 0};
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7 || is_stealing(padding),
            LIBAES_ERR_ARGUMENT);
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    size_t reserve = is_stealing(padding) ? RESERVE_FOR_STEALING : 0;
    return libaes_stream_start(stream, &mode, key, iv, padding, reserve);
}
