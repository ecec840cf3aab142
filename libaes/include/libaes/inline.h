/* How the headers define a function.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_INLINE_H
#define LIBAES_INLINE_H

/* The ports put these headers into programs of every dialect, and C89 has no `inline`. */
#ifdef __GNUC__
#define LIBAES_INLINE static __inline__
#else
#define LIBAES_INLINE static inline
#endif

#endif
