/* Cuts a stream of bytes into runs of blocks, and keeps the rest for later.
   SPDX-License-Identifier: MIT

   The file that includes this one first defines the type consumer, and afterwards consume(). */
#include "blocks.h"

INLINE void consume(consumer *, const void *in, void *out, size_t blocks);

/* The bytes that feed_backlog will process. */
INLINE size_t ready_len(const libaes_backlog *backlog, size_t reserve, size_t len)
{
    size_t available = backlog->len + len;
    return available < reserve ? 0 : (available - reserve) / 16 * 16;
}

INLINE int check_feed(const libaes_backlog *backlog, const void *in, size_t len)
{
    REQUIRE(len <= SIZE_MAX - sizeof backlog->block, LIBAES_ERR_LENGTH);
    return present(in, len) ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

static void append(libaes_backlog *backlog, const uint8_t *in, size_t len)
{
    libaes_copy((uint8_t *)backlog->block + backlog->len, in, len);
    backlog->len += len;
}

/* Gives USER the first READY bytes of the backlog followed by INPUT, and keeps the rest.  INPUT and
   OUTPUT may overlap in any way.  OUTPUT is null if nothing is written. */
INLINE void feed_backlog(libaes_backlog *backlog, const void *input, void *output, size_t len,
                         size_t ready, consumer *user)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    if (ready == 0) {
        if (len > 0)
            append(backlog, in, len);
        return;
    }

    /* What stays is saved first, since the output may cover it. */
    size_t old = smaller(backlog->len, ready), fresh = ready - old;
    libaes_backlog rest;
    rest.len = 0;
    if (backlog->len > old)
        append(&rest, (uint8_t *)backlog->block + old, backlog->len - old);
    if (len > fresh)
        append(&rest, in + fresh, len - fresh);

    if (old == 0 && in == out) {
        consume(user, in, out, ready / 16);
    } else if (out && overlap(in, fresh, out, ready)) {
        libaes_move(out + old, in, fresh);
        libaes_copy(out, backlog->block, old);
        consume(user, out, out, ready / 16);
    } else {
        size_t head = (old + 15) / 16 * 16;
        if (head > 0) {
            append(backlog, in, head - old);
            consume(user, backlog->block, out, head / 16);
        }
        if (ready > head)
            consume(user, in + (head - old), out ? out + head : NULL, (ready - head) / 16);
    }

    backlog->len = 0;
    if (rest.len > 0) {
        append(backlog, (uint8_t *)rest.block, rest.len);
        libaes_wipe(rest.block, rest.len);
    }
}
