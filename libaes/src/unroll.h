/* Marks for the loop that follows.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_UNROLL_H
#define LIBAES_UNROLL_H

/* Even under -Os: a small array indexed only by constants stays in registers. */
#define UNROLL _Pragma("GCC unroll 16")
#define NO_UNROLL _Pragma("GCC unroll 1")

#endif
