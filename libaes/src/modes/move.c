/* A copy between overlapping buffers.  SPDX-License-Identifier: MIT */
#include "shared.h"

void libaes_move(void *out, const void *in, size_t len)
{
    if (out == in)
        return;
    if ((uintptr_t)out - (uintptr_t)in >= len) {
        libaes_copy(out, in, len);
        return;
    }
    libaes_block buffer[BATCH];
    size_t used = smaller(len, sizeof buffer);
    while (len > 0) {
        size_t step = smaller(len, sizeof buffer);
        len -= step;
        libaes_copy(buffer, (const uint8_t *)in + len, step);
        libaes_copy((uint8_t *)out + len, buffer, step);
    }
    libaes_wipe(buffer, used);
}
