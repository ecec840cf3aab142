/* The ported libraries let output trail input; libaes does not.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_PORT_OVERLAP_H
#define LIBAES_PORT_OVERLAP_H

#include "modes/shared.h"

/* Returns where to read IN from: OUT, after moving it there, if the two partly overlap. */
static inline const unsigned char *in_place_if_overlapping(const unsigned char *in,
                                                           unsigned char *out, size_t len)
{
    if (in == out || !overlap(in, len, out, len))
        return in;
    libaes_move(out, in, len);
    return out;
}

#endif
