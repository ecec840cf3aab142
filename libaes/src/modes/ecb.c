/* ECB: each block goes through the cipher on its own.  SPDX-License-Identifier: MIT

   Padding and streams are CBC's, with a loop that ignores the chain. */
#include "shared/pkcs7.h"
#include "shared/stream.h"

libaes_bulk_loop libaes_ecb_loop;

#if MEMBER(loop)
void libaes_ecb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    (void)state;
    libaes_bulk_ecb(key, in, out, blocks);
}
#endif

#if MEMBER(encrypt)
int libaes_ecb_encrypt(const libaes_enc_key *key, const void *in, void *out, size_t len)
{
    TRY(check_whole_blocks(SCHEDULE_IN(key, schedule), in, out, len));
    libaes_bulk_ecb(&key->schedule, in, out, len / 16);
    return LIBAES_OK;
}
#endif

#if MEMBER(decrypt)
int libaes_ecb_decrypt(const libaes_dec_key *key, const void *in, void *out, size_t len)
{
    TRY(check_whole_blocks(SCHEDULE_IN(key, schedule), in, out, len));
    libaes_bulk_ecb(&key->schedule, in, out, len / 16);
    return LIBAES_OK;
}
#endif

#if MEMBER(pkcs7_encrypt)
int libaes_ecb_pkcs7_encrypt(const libaes_enc_key *key, const void *in, void *out, size_t len,
                             size_t out_size, size_t *out_len)
{
    libaes_block no_iv;
    clear_block(&no_iv);
    return libaes_pkcs7_encrypt(SCHEDULE_IN(key, schedule), no_iv.byte, in, out, len, out_size,
                                out_len, libaes_ecb_loop);
}
#endif

#if MEMBER(pkcs7_decrypt)
int libaes_ecb_pkcs7_decrypt(const libaes_dec_key *key, const void *in, void *out, size_t len,
                             size_t out_size, size_t *out_len)
{
    libaes_block no_iv;
    clear_block(&no_iv);
    return libaes_pkcs7_decrypt(SCHEDULE_IN(key, schedule), no_iv.byte, in, out, len, out_size,
                                out_len, libaes_ecb_loop);
}
#endif

#if MEMBER(encrypt_stream)
static int finish_encryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    return libaes_pkcs7_encrypt(stream->key, stream->chain.byte, stream->backlog.block, out,
                                stream->backlog.len, out_size, out_len, libaes_ecb_loop);
}

int libaes_ecb_encrypt_init(libaes_stream *stream, const libaes_enc_key *key,
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_ecb_loop, finish_encryption, 0};
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7, LIBAES_ERR_ARGUMENT);
    return libaes_stream_start(stream, &mode, SCHEDULE_IN(key, schedule), NULL, padding, 0);
}
#endif

#if MEMBER(decrypt_stream)
static int finish_decryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    return libaes_pkcs7_decrypt(stream->key, stream->chain.byte, stream->backlog.block, out,
                                stream->backlog.len, out_size, out_len, libaes_ecb_loop);
}

int libaes_ecb_decrypt_init(libaes_stream *stream, const libaes_dec_key *key,
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_ecb_loop, finish_decryption, 0};
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7, LIBAES_ERR_ARGUMENT);
    return libaes_stream_start(stream, &mode, SCHEDULE_IN(key, schedule), NULL, padding,
                               padding == LIBAES_PKCS7 ? RESERVE_FOR_UNPADDING : 0);
}
#endif
