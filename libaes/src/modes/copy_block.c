/* An IV or a counter, to or from the caller.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_copy_block(void *out, const void *in)
{
    if (LIKELY(both_aligned(in, out)))
        write_block(out, read_block(in));
    else
        libaes_copy_bytes(out, in, 16);
}
