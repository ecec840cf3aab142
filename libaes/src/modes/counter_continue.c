/* The next bytes of a stream under a counter.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_counter_continue(libaes_ctr *ctr, const void *in, void *out, size_t len,
                             libaes_bulk_loop *loop)
{
    continue_keystream(&ctr->key->schedule, &ctr->counter, &ctr->keystream, &ctr->unused, in, out,
                       len, loop);
}
