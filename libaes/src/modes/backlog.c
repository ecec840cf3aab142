/* Cutting a stream of bytes into runs of blocks.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

static void append(libaes_backlog *backlog, const uint8_t *in, size_t len)
{
    libaes_copy((uint8_t *)backlog->block + backlog->len, in, len);
    backlog->len += len;
}

void libaes_backlog_feed(libaes_backlog *backlog, const void *input, void *output, size_t len,
                         size_t ready, libaes_bulk_loop *loop, const libaes_schedule *key,
                         void *state)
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
        loop(key, state, in, out, ready / 16);
    } else if (out && overlap(in, fresh, out, ready)) {
        libaes_move(out + old, in, fresh);
        libaes_copy(out, backlog->block, old);
        loop(key, state, out, out, ready / 16);
    } else {
        size_t head = (old + 15) / 16 * 16;
        if (head > 0) {
            append(backlog, in, head - old);
            loop(key, state, backlog->block, out, head / 16);
        }
        if (ready > head)
            loop(key, state, in + (head - old), out ? out + head : NULL, (ready - head) / 16);
    }

    backlog->len = 0;
    if (rest.len > 0) {
        append(backlog, (uint8_t *)rest.block, rest.len);
        libaes_wipe(rest.block, rest.len);
    }
}
