/* Erasing and comparing secrets.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SECRET_H
#define LIBAES_SECRET_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Zeroes `len` bytes, even where the compiler can see that they are never read again. */
void libaes_wipe(void *secret, size_t len);

/* Returns 1 if the `len` bytes at `a` and `b` are the same and 0 if not.  The time taken does not
   depend on them. */
int libaes_equal(const void *a, const void *b, size_t len);

#ifdef __cplusplus
}
#endif

#endif
