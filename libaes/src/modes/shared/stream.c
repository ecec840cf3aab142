/* The streams of ECB, CBC and XTS.  SPDX-License-Identifier: MIT */
#include "stream.h"

typedef libaes_stream consumer;
#include "backlog.h"

INLINE void consume(libaes_stream *stream, const void *in, void *out, size_t blocks)
{
    stream->mode->loop(stream->key, stream->chain.word, in, out, blocks);
}

INLINE int check_stream(const libaes_stream *stream)
{
    REQUIRE(stream, LIBAES_ERR_ARGUMENT);
    return is_live(stream->key) ? LIBAES_OK : LIBAES_ERR_STATE;
}

int libaes_stream_start(libaes_stream *stream, const struct libaes_stream_mode *mode,
                        const libaes_schedule *key, const uint8_t *iv, libaes_padding padding,
                        size_t reserve)
{
    REQUIRE(stream, LIBAES_ERR_ARGUMENT);
    TRY(check_key(key));
    stream->mode = mode;
    stream->key = key;
    stream->padding = padding;
    stream->reserve = reserve;
    stream->total = 0;
    stream->backlog.len = 0;
    if (iv)
        libaes_copy_block(&stream->chain, iv);
    else
        clear_block(&stream->chain);
    return LIBAES_OK;
}

int libaes_stream_update(libaes_stream *stream, const void *in, void *out, size_t len,
                         size_t out_size, size_t *out_len)
{
    TRY(check_stream(stream));
    TRY(check_feed(&stream->backlog, in, len));
    size_t limit = stream->mode->limit, ready = ready_len(&stream->backlog, stream->reserve, len);
    REQUIRE(limit == 0 || len <= limit - stream->total, LIBAES_ERR_LENGTH);
    TRY(check_room(out, out_size, out_len, ready));
    stream->total += len;
    feed_backlog(&stream->backlog, in, out, len, ready, stream);
    *out_len = ready;
    return LIBAES_OK;
}

/* Whether a status is LIBAES_OK or LIBAES_ERR_PADDING, with no branch that tells them apart. */
static bool ran_to_the_end(int status)
{
    uint32_t negative = mask_of((uint32_t)status >> 31);
    return verdict((uint32_t)status ^ (negative & (uint32_t)LIBAES_ERR_PADDING)) == 0;
}

int libaes_stream_final(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    TRY(check_stream(stream));
    TRY(check_room(out, out_size, out_len, 0));
    int status = stream->mode->finish(stream, out, out_size, out_len);
    if (ran_to_the_end(status))
        libaes_wipe(stream, sizeof *stream);
    return status;
}
