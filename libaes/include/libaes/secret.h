/* Erasing and comparing secrets.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SECRET_H
#define LIBAES_SECRET_H

#include "inline.h"
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Zeroes `len` bytes, even where the compiler can see that they are never read again. */
void libaes_wipe(void *secret, size_t len);

/* Returns 1 if the `len` bytes at `a` and `b` are the same and 0 if not.  The time taken does not
   depend on them.  `aes-ise leak` takes the answer as public. */
int libaes_equal(const void *a, const void *b, size_t len);

/* The most stack that a call of this program's libaes can use.  A callback's own is not counted. */
size_t libaes_stack_bytes(void);

/* libaes_scrub, for only so many bytes of stack.  It needs that much, and at least 768 on SPARC. */
void libaes_scrub_stack(size_t bytes);

/* Zeroes what calls of libaes may have left: the stack below the caller's frame, the registers that
   a call may change, and SPARC's free register windows.  Call it from the function that called
   libaes.  Keys, contexts and buffers are for libaes_wipe. */
LIBAES_ALWAYS_INLINE void libaes_scrub(void)
{
    libaes_scrub_stack(libaes_stack_bytes());
#ifdef __GNUC__
    __asm__ __volatile__(""); /* a tail call would start from the frame above */
#endif
}

#ifdef __cplusplus
}
#endif

#endif
