/* What ECB, CBC and XTS tell libaes_stream.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_SHARED_STREAM_H
#define LIBAES_MODES_SHARED_STREAM_H

#include "blocks.h"

/* One direction of one mode. */
struct libaes_stream_mode {
    libaes_bulk_loop *loop;
    /* Checks and writes the backlog, which is the end of the message. */
    int (*finish)(libaes_stream *, void *out, size_t out_size, size_t *out_len);
    size_t limit; /* on the length of a message; 0 for none */
};

/* The fewest bytes that a stream keeps back, so that the whole ending stays in the backlog. */
enum { RESERVE_FOR_UNPADDING = 1, RESERVE_FOR_XTS = 16, RESERVE_FOR_STEALING = 17 };

/* The chain starts as IV, if there is one. */
int libaes_stream_start(libaes_stream *, const struct libaes_stream_mode *, const libaes_schedule *,
                        const uint8_t *iv, libaes_padding, size_t reserve);

/* The ending of a message that has no padding. */
INLINE int finish_unpadded(const libaes_stream *stream, size_t *out_len)
{
    REQUIRE(stream->backlog.len == 0, LIBAES_ERR_LENGTH);
    *out_len = 0;
    return LIBAES_OK;
}

#endif
