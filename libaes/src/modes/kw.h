/* What KW and KWP share.  Either direction of AES can be the forward cipher.
 * SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_KW_H
#define LIBAES_SRC_MODES_KW_H

#include "shared.h"

/* The 8 bytes that go through the cipher with each of the others, and end as the check. */
typedef union semiblock {
    uint32_t word[2];
    uint8_t byte[8];
} semiblock;

/* SP 800-38F's W and its inverse, on CHECK followed by COUNT semiblocks at TEXT.  A single
   semiblock goes through the cipher once, as KWP asks. */
void libaes_wrap_semiblocks(const libaes_schedule *, semiblock *check, uint8_t *text, size_t count);
void libaes_unwrap_semiblocks(const libaes_schedule *, semiblock *check, uint8_t *text,
                              size_t count);

/* Runs the cipher on the first half of PAIR and the semiblock at TEXT, both in place. */
INLINE void crypt_pair(const libaes_schedule *key, libaes_block *pair, void *text)
{
    if (is_aligned(text)) {
        aligned_word *word = text;
        pair->word[2] = word[0];
        pair->word[3] = word[1];
        crypt_block(key, pair, pair);
        word[0] = pair->word[2];
        word[1] = pair->word[3];
    } else {
        unaligned_word *word = text;
        pair->word[2] = word[0].value;
        pair->word[3] = word[1].value;
        crypt_block(key, pair, pair);
        word[0].value = pair->word[2];
        word[1].value = pair->word[3];
    }
}

INLINE void add_step(libaes_block *pair, uint64_t step)
{
    pair->word[0] ^= big_endian((uint32_t)(step >> 32));
    pair->word[1] ^= big_endian((uint32_t)step);
}

INLINE semiblock kw_check(const uint8_t *iv)
{
    semiblock check = {{0xA6A6A6A6, 0xA6A6A6A6}};
    if (iv)
        libaes_copy_bytes(&check, iv, 8);
    return check;
}

INLINE semiblock kwp_check(const uint8_t *iv, uint32_t len)
{
    semiblock check = {{big_endian(0xA65959A6), big_endian(len)}};
    if (iv)
        libaes_copy_bytes(&check, iv, 4);
    return check;
}

INLINE bool kw_takes(size_t len)
{
    return len >= 16 && len % 8 == 0 && len <= SIZE_MAX - 8 &&
           at_most(len / 8, (UINT64_C(1) << 54) - 1);
}

INLINE int check_wrapping(const void *key, const void *in, bool length_is_legal, const void *out,
                          size_t out_size, const size_t *out_len, size_t needed)
{
    TRY(check_key(key));
    REQUIRE(length_is_legal, LIBAES_ERR_LENGTH);
    REQUIRE(in, LIBAES_ERR_ARGUMENT);
    return check_room(out, out_size, out_len, needed);
}

#endif
