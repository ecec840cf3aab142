/* Tells `aes-ise leak` which data is secret and which is public.  SPDX-License-Identifier: MIT

   A mark is one instruction that discards its result.  It needs no unit and changes nothing on
   hardware, so the program that is checked can be the one that ships.  With LIBAES_NO_MARKS, and
   on other CPUs, it is no instruction at all.  This header needs no library. */
#ifndef LIBAES_MARKS_H
#define LIBAES_MARKS_H

#include "inline.h"
#include <stddef.h>
#include <stdint.h>

#if defined LIBAES_NO_MARKS || !defined __GNUC__
#elif defined __sparc__
#define LIBAES_SECRET_MARK "orn %0, %1, %%g0"
#define LIBAES_PUBLIC_MARK "andn %0, %1, %%g0"
#define LIBAES_VALUE_MARK "xnor %0, %%g0, %%g0"
#elif defined __mips__ && !defined __mips16 && !defined __mips_micromips
#define LIBAES_SECRET_MARK "nor $0, %0, %1"
#define LIBAES_PUBLIC_MARK "and $0, %0, %1"
#define LIBAES_VALUE_MARK "xor $0, %0, $0"
#endif

#ifdef LIBAES_VALUE_MARK
#define LIBAES_MARK(mark, data, len) __asm__ __volatile__(mark : : "r"(data), "r"(len) : "memory")
#else
#define LIBAES_MARK(mark, data, len) ((void)(data), (void)(len))
#endif

/* From here on, the `len` bytes at `data` are secret, and so is all that is computed from them. */
LIBAES_ALWAYS_INLINE void libaes_mark_secret(const void *data, size_t len)
{
    LIBAES_MARK(LIBAES_SECRET_MARK, data, len);
}

/* From here on they are public, as a ciphertext is once it is sent. */
LIBAES_ALWAYS_INLINE void libaes_mark_public(const void *data, size_t len)
{
    LIBAES_MARK(LIBAES_PUBLIC_MARK, data, len);
}

/* Returns `value` as a public one.  The variable that it came from stays secret. */
LIBAES_ALWAYS_INLINE uint32_t libaes_public_value(uint32_t value)
{
#ifdef LIBAES_VALUE_MARK
    __asm__(LIBAES_VALUE_MARK : "+r"(value));
#endif
    return value;
}

#endif
