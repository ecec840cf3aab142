/* The checks behind the rules that <libaes/modes.h> states for every mode.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CHECKS_H
#define LIBAES_MODES_CHECKS_H

#include "words.h"
#include <libaes/modes.h>

/* Where a stream with a tag stands.  A wiped context has no key, and so no phase. */
enum phase { TAKING_AAD = 1, SEALING, OPENING };

#define TRY(call)                                                                                  \
    do {                                                                                           \
        int status_ = (call);                                                                      \
        if (UNLIKELY(status_ != LIBAES_OK))                                                        \
            return status_;                                                                        \
    } while (0)

#define REQUIRE(condition, error) TRY((condition) ? LIBAES_OK : (error))

/* &KEY->MEMBER for a caller's key, which may be null.  Then the result is null too. */
#define SCHEDULE_IN(key, member)                                                                   \
    __extension__({                                                                                \
        _Static_assert(offsetof(__typeof__(*(key)), member) == 0, "the schedule must come first"); \
        (const __typeof__((key)->member) *)(key);                                                  \
    })

/* A function, since with a 32-bit size_t the comparison itself would draw a warning. */
INLINE bool at_most(uint64_t len, uint64_t limit)
{
    return len <= limit;
}

INLINE bool present(const void *buffer, size_t len)
{
    return LIKELY(buffer) || len == 0;
}

INLINE bool overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    return UNLIKELY((uintptr_t)b - (uintptr_t)a < a_len) ||
           UNLIKELY((uintptr_t)a - (uintptr_t)b < b_len);
}

INLINE int check_key(const libaes_schedule *key)
{
    REQUIRE(key, LIBAES_ERR_ARGUMENT);
    return key->cipher ? LIBAES_OK : LIBAES_ERR_STATE;
}

/* Whether a context was started, with a key that has not been wiped since. */
INLINE bool is_live(const libaes_schedule *key)
{
    return key && key->cipher;
}

#define CHECK_CONTEXT(context, member)                                                             \
    (!(context)                                     ? LIBAES_ERR_ARGUMENT                          \
     : is_live(SCHEDULE_IN((context)->key, member)) ? LIBAES_OK                                    \
                                                    : LIBAES_ERR_STATE)

INLINE int check_text(const void *in, const void *out, size_t len)
{
    REQUIRE((LIKELY(in) && LIKELY(out)) || len == 0, LIBAES_ERR_ARGUMENT);
    REQUIRE(LIKELY(!overlap(in, len, out, len)) || in == out, LIBAES_ERR_OVERLAP);
    return LIBAES_OK;
}

/* Whether a mode can keep its state in the caller's IV, and so needs no copy of it. */
INLINE bool serves_as_state(const void *iv, const void *in, const void *out, size_t len)
{
    uintptr_t last = (uintptr_t)iv + 15;
    return LIKELY(is_aligned(iv)) && LIKELY(last - (uintptr_t)in >= len + 15) &&
           LIKELY(last - (uintptr_t)out >= len + 15);
}

INLINE int check_whole_blocks(const libaes_schedule *key, const void *in, const void *out,
                              size_t len)
{
    TRY(check_key(key));
    REQUIRE(len % 16 == 0, LIBAES_ERR_LENGTH);
    return check_text(in, out, len);
}

INLINE int check_room(const void *out, size_t out_size, const size_t *out_len, size_t needed)
{
    REQUIRE(out_len && present(out, out_size), LIBAES_ERR_ARGUMENT);
    return needed <= out_size ? LIBAES_OK : LIBAES_ERR_OUT_SIZE;
}

INLINE int check_tag(const void *tag, bool length_is_legal)
{
    REQUIRE(length_is_legal, LIBAES_ERR_TAG_LENGTH);
    return tag ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

INLINE int check_nonce(const void *nonce, bool length_is_legal)
{
    REQUIRE(length_is_legal, LIBAES_ERR_IV_LENGTH);
    return nonce ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

#endif
