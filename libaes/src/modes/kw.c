/* Key wrap: six passes of the cipher over the text, 8 bytes at a time.  SPDX-License-Identifier:
   MIT

   Each step also carries 8 bytes of an integrity check, which unwrapping must end with.  KWP pads
   the text with zeros, and puts its length in that check.  Either direction of AES can be the
   forward cipher. */
#include "shared/blocks.h"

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

#if MEMBER(wrap_function)
void libaes_wrap_semiblocks(const libaes_schedule *key, semiblock *check, uint8_t *text,
                            size_t count)
{
    libaes_block pair;
    uint64_t step = 0;
    pair.word[0] = check->word[0];
    pair.word[1] = check->word[1];
    for (int passes = count > 1 ? 6 : 1; passes > 0; passes--)
        for (size_t i = 0; i != count; i++) {
            crypt_pair(key, &pair, text + 8 * i);
            step += count > 1;
            add_step(&pair, step);
        }
    check->word[0] = pair.word[0];
    check->word[1] = pair.word[1];
}
#endif

#if MEMBER(unwrap_function)
void libaes_unwrap_semiblocks(const libaes_schedule *key, semiblock *check, uint8_t *text,
                              size_t count)
{
    libaes_block pair;
    uint64_t step = count > 1 ? 6 * (uint64_t)count : 0;
    pair.word[0] = check->word[0];
    pair.word[1] = check->word[1];
    do {
        for (size_t i = count; i-- > 0;) {
            add_step(&pair, step);
            step -= count > 1;
            crypt_pair(key, &pair, text + 8 * i);
        }
    } while (step > 0);
    check->word[0] = pair.word[0];
    check->word[1] = pair.word[1];
    wipe_block(&pair);
}
#endif

INLINE int check_wrapping(const libaes_schedule *key, const void *in, bool length_is_legal,
                          const void *out, size_t out_size, const size_t *out_len, size_t needed)
{
    TRY(check_key(key));
    REQUIRE(length_is_legal, LIBAES_ERR_LENGTH);
    REQUIRE(in, LIBAES_ERR_ARGUMENT);
    return check_room(out, out_size, out_len, needed);
}

INLINE semiblock kw_check(const uint8_t *iv)
{
    semiblock check = {{0xA6A6A6A6, 0xA6A6A6A6}};
    if (iv)
        libaes_copy_bytes(&check, iv, 8);
    return check;
}

INLINE bool kw_takes(size_t len)
{
    return len >= 16 && len % 8 == 0 && len <= SIZE_MAX - 8 &&
           at_most(len / 8, (UINT64_C(1) << 54) - 1);
}

#if MEMBER(wrap)
static NOINLINE int wrap(const libaes_schedule *key, const uint8_t *iv, const void *in, void *out,
                         size_t len, size_t out_size, size_t *out_len)
{
    TRY(check_wrapping(key, in, kw_takes(len), out, out_size, out_len, len + 8));
    semiblock check = kw_check(iv);
    uint8_t *text = (uint8_t *)out + 8;
    libaes_move(text, in, len);
    libaes_wrap_semiblocks(key, &check, text, len / 8);
    libaes_copy(out, &check, 8);
    *out_len = len + 8;
    return LIBAES_OK;
}

int libaes_kw_wrap(const libaes_enc_key *key, const uint8_t *iv, const void *in, void *out,
                   size_t len, size_t out_size, size_t *out_len)
{
    return wrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}

int libaes_kw_inverse_wrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len)
{
    return wrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}
#endif

#if MEMBER(unwrap)
static NOINLINE int unwrap(const libaes_schedule *key, const uint8_t *iv, const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len)
{
    size_t text_len = len - 8;
    TRY(check_wrapping(key, in, len > 8 && kw_takes(text_len), out, out_size, out_len, text_len));
    semiblock expected = kw_check(iv), check;
    libaes_copy(&check, in, 8);
    libaes_move(out, (const uint8_t *)in + 8, text_len);
    libaes_unwrap_semiblocks(key, &check, out, text_len / 8);
    if (!libaes_equal(&check, &expected, 8)) {
        libaes_wipe(out, text_len);
        *out_len = 0;
        return LIBAES_ERR_AUTH;
    }
    *out_len = text_len;
    return LIBAES_OK;
}

int libaes_kw_unwrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                     size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}

int libaes_kw_inverse_unwrap(const libaes_enc_key *key, const uint8_t *iv, const void *in,
                             void *out, size_t len, size_t out_size, size_t *out_len)
{
    return unwrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}
#endif

INLINE semiblock kwp_check(const uint8_t *iv, uint32_t len)
{
    semiblock check = {{big_endian(0xA65959A6), big_endian(len)}};
    if (iv)
        libaes_copy_bytes(&check, iv, 4);
    return check;
}

#if MEMBER(padded_wrap)
static NOINLINE int padded_wrap(const libaes_schedule *key, const uint8_t *iv, const void *in,
                                void *out, size_t len, size_t out_size, size_t *out_len)
{
    size_t padded = (len + 7) / 8 * 8;
    bool legal = len > 0 && at_most(len, UINT32_MAX) && len <= SIZE_MAX - 15;
    TRY(check_wrapping(key, in, legal, out, out_size, out_len, padded + 8));
    semiblock check = kwp_check(iv, (uint32_t)len);
    uint8_t *text = (uint8_t *)out + 8;
    libaes_move(text, in, len);
    libaes_wipe(text + len, padded - len);
    libaes_wrap_semiblocks(key, &check, text, padded / 8);
    libaes_copy(out, &check, 8);
    *out_len = padded + 8;
    return LIBAES_OK;
}

int libaes_kwp_wrap(const libaes_enc_key *key, const uint8_t *iv, const void *in, void *out,
                    size_t len, size_t out_size, size_t *out_len)
{
    return padded_wrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}

int libaes_kwp_inverse_wrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                            size_t len, size_t out_size, size_t *out_len)
{
    return padded_wrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}
#endif

#if MEMBER(padded_unwrap)
/* Zero if the last 8 bytes end in PADDING zeros, and that is at most 7. */
static uint32_t padding_faults(const uint8_t last[8], uint32_t padding)
{
    uint32_t faults = padding >> 3;
    for (uint32_t i = 0; i < 8; i++)
        faults |= last[i] & mask_of((opaque(7 - i) - (padding & 7)) >> 31);
    return faults;
}

static NOINLINE int padded_unwrap(const libaes_schedule *key, const uint8_t *iv, const void *in,
                                  void *out, size_t len, size_t out_size, size_t *out_len)
{
    size_t padded = len - 8;
    bool legal = len >= 16 && len % 8 == 0 && at_most(padded, UINT64_C(1) << 32);
    TRY(check_wrapping(key, in, legal, out, out_size, out_len, padded));
    semiblock expected = kwp_check(iv, 0), check;
    libaes_copy(&check, in, 8);
    libaes_move(out, (const uint8_t *)in + 8, padded);
    libaes_unwrap_semiblocks(key, &check, out, padded / 8);

    /* One branch for all the checks, so that the time does not tell which of them failed. */
    uint32_t stated = big_endian(check.word[1]);
    uint32_t faults = check.word[0] ^ expected.word[0];
    faults |= padding_faults((uint8_t *)out + padded - 8, (uint32_t)padded - stated);
    faults |= ~(stated | (0u - stated)) >> 31;
    if (verdict(faults) != 0) {
        libaes_wipe(out, padded);
        *out_len = 0;
        return LIBAES_ERR_AUTH;
    }
    *out_len = libaes_public_value(stated);
    return LIBAES_OK;
}

int libaes_kwp_unwrap(const libaes_dec_key *key, const uint8_t *iv, const void *in, void *out,
                      size_t len, size_t out_size, size_t *out_len)
{
    return padded_unwrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}

int libaes_kwp_inverse_unwrap(const libaes_enc_key *key, const uint8_t *iv, const void *in,
                              void *out, size_t len, size_t out_size, size_t *out_len)
{
    return padded_unwrap(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len);
}
#endif
