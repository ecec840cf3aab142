/* How the headers define a function.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_INLINE_H
#define LIBAES_INLINE_H

/* The ports put these headers into programs of every dialect, and C89 has no `inline`. */
#ifdef __GNUC__
#define LIBAES_INLINE static __inline__
#define LIBAES_ALWAYS_INLINE static __inline__ __attribute__((__always_inline__))
#else
#define LIBAES_INLINE static inline
#define LIBAES_ALWAYS_INLINE static inline
#endif

#endif
