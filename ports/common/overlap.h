/* The ported libraries let output trail input; libaes does not.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_PORT_OVERLAP_H
#define LIBAES_PORT_OVERLAP_H

#include <stdint.h>
#include <string.h>

/* Returns where to read IN from: OUT, after moving it there, if the two partly overlap.  Call it
   after every check, since a call that fails must have written nothing. */
static inline const unsigned char *in_place_if_overlapping(const unsigned char *in,
                                                           unsigned char *out, size_t len)
{
    uintptr_t distance = (uintptr_t)out - (uintptr_t)in;
    if (!in || !out || distance == 0 || (distance >= len && 0 - distance >= len))
        return in;
    return memmove(out, in, len);
}

#endif
