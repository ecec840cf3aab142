/* What the two directions of a CBC stream share.  DECRYPT is a constant, so each links only its
   own.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_CBC_STREAM_H
#define LIBAES_SRC_MODES_CBC_STREAM_H

#include "blockwise.h"

INLINE int start_cbc_stream(libaes_stream *stream, const struct libaes_stream_mode *mode,
                            const void *key, const uint8_t iv[16], libaes_padding padding,
                            bool decrypt)
{
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7 || is_stealing(padding),
            LIBAES_ERR_ARGUMENT);
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    size_t reserve = is_stealing(padding)                 ? RESERVE_FOR_STEALING
                     : decrypt && padding == LIBAES_PKCS7 ? RESERVE_FOR_UNPADDING
                                                          : 0;
    return libaes_stream_start(stream, mode, key, iv, padding, reserve);
}

INLINE int finish_cbc_stream(libaes_stream *stream, void *out, size_t out_size, size_t *out_len,
                             bool decrypt)
{
    const void *key = stream->key, *rest = stream->backlog.block;
    uint8_t *iv = stream->chain.byte;
    size_t len = stream->backlog.len;
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    if (stream->padding == LIBAES_PKCS7)
        return decrypt ? libaes_cbc_pkcs7_decrypt(key, iv, rest, out, len, out_size, out_len)
                       : libaes_cbc_pkcs7_encrypt(key, iv, rest, out, len, out_size, out_len);
    REQUIRE(len <= out_size, LIBAES_ERR_OUT_SIZE);
    TRY(decrypt ? libaes_cbc_cs_decrypt(key, stream->padding, iv, rest, out, len)
                : libaes_cbc_cs_encrypt(key, stream->padding, iv, rest, out, len));
    *out_len = len;
    return LIBAES_OK;
}

#endif
