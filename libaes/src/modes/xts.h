/* What XTS's two directions share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_XTS_H
#define LIBAES_SRC_MODES_XTS_H

#include "blockwise.h"

/* The state is the mask of the next block. */
libaes_bulk_loop libaes_xts_loop;

/* The last BITS of a data unit, at least 128.  The direction only orders the last two masks. */
void libaes_xts_finish(const libaes_schedule *, libaes_block *mask, const void *in, void *out,
                       size_t bits, bool decrypt);

/* A whole data unit, with the checks. */
int libaes_xts_message(const libaes_schedule *, const libaes_enc_key *tweak_key,
                       const uint8_t tweak[16], const void *in, void *out, size_t bits,
                       bool decrypt);

INLINE int finish_xts_stream(libaes_stream *stream, void *out, size_t out_size, size_t *out_len,
                             bool decrypt)
{
    size_t len = stream->backlog.len;
    REQUIRE(len >= 16, LIBAES_ERR_LENGTH);
    REQUIRE(len <= out_size, LIBAES_ERR_OUT_SIZE);
    libaes_xts_finish(stream->key, &stream->chain, stream->backlog.block, out, 8 * len, decrypt);
    *out_len = len;
    return LIBAES_OK;
}

#endif
