/* The public functions of one cipher and back end, written once.  SPDX-License-Identifier: MIT

   Define CIPHER and BACKEND, and these steps with the cipher's name in front, then include this:

       bool _takes(size_t key_len)
       void _expand(void *schedule, const void *key, size_t key_len, bool aligned, bool inverse)
       void _enter(const void *schedule, bool inverse)     once in a call, before the first block
       halves _crypt(const void *schedule, halves x, bool inverse)
       void _leave(void)                                   once in a call, after the last block

   FULL_KEY_LEN is the length that the _aligned functions take. */

#define STEP_TOKENS(cipher, step) cipher##_##step
#define STEP_OF(cipher, step) STEP_TOKENS(cipher, step)
#define STEP(step) STEP_OF(CIPHER, step)
#define PUBLIC(name) LEGACY_NAME(CIPHER, BACKEND, name)

static NOINLINE int STEP(set_any_key)(void *schedule, const void *key, size_t key_len, bool inverse)
{
    if (!STEP(takes)(key_len))
        return LEGACY_ERR_KEY_LENGTH;
    STEP(expand)(schedule, key, key_len, false, inverse);
    return LEGACY_OK;
}

INLINE int STEP(set_key)(void *schedule, const void *key, size_t key_len, bool inverse)
{
    if (UNLIKELY(((key_len ^ FULL_KEY_LEN) | ((uintptr_t)key & 3)) != 0))
        return STEP(set_any_key)(schedule, key, key_len, inverse);
    STEP(expand)(schedule, key, FULL_KEY_LEN, true, inverse);
    return LEGACY_OK;
}

INLINE void STEP(aligned_block)(const void *schedule, const void *in, void *out, bool inverse)
{
    STEP(enter)(schedule, inverse);
    store_halves(out, STEP(crypt)(schedule, load_halves(in, true), inverse), true);
    STEP(leave)();
}

/* CBC if CHAINED, and otherwise ECB. */
INLINE int STEP(blocks)(const void *schedule, uint8_t *iv, const uint8_t *in, uint8_t *out,
                        size_t len, bool chained, bool inverse)
{
    if (len % LEGACY_BLOCK_SIZE)
        return LEGACY_ERR_DATA_LENGTH;
    if (len == 0)
        return LEGACY_OK;

    const bool aligned = both_aligned(in, out);
    const uint8_t *end = in + len;
    halves chain = chained ? load_halves(iv, is_aligned(iv)) : (halves){0, 0};

    STEP(enter)(schedule, inverse);
    do {
        halves input = load_halves(in, aligned);
        halves output = STEP(crypt)(schedule, inverse ? input : xor_halves(input, chain), inverse);

        store_halves(out, inverse ? xor_halves(output, chain) : output, aligned);
        if (chained)
            chain = inverse ? input : output;
        in += LEGACY_BLOCK_SIZE;
        out += LEGACY_BLOCK_SIZE;
    } while (in != end);
    STEP(leave)();
    if (chained)
        store_halves(iv, chain, is_aligned(iv));
    return LEGACY_OK;
}

#define DEFINE_DIRECTION(enc, encrypt, inverse)                                                    \
    int PUBLIC(set_##enc##_key)(PUBLIC(enc##_key) * expanded, const void *key, size_t key_len)     \
    {                                                                                              \
        return STEP(set_key)(expanded, key, key_len, inverse);                                     \
    }                                                                                              \
    void PUBLIC(set_##enc##_key_aligned)(PUBLIC(enc##_key) * expanded, const uint32_t *key)        \
    {                                                                                              \
        STEP(expand)(expanded, key, FULL_KEY_LEN, true, inverse);                                  \
    }                                                                                              \
    NOINLINE int PUBLIC(ecb_##encrypt)(const PUBLIC(enc##_key) * key, const void *in, void *out,   \
                                       size_t len)                                                 \
    {                                                                                              \
        return STEP(blocks)(key, NULL, in, out, len, false, inverse);                              \
    }                                                                                              \
    int PUBLIC(cbc_##encrypt)(const PUBLIC(enc##_key) * key, uint8_t iv[8], const void *in,        \
                              void *out, size_t len)                                               \
    {                                                                                              \
        return STEP(blocks)(key, iv, in, out, len, true, inverse);                                 \
    }                                                                                              \
    void PUBLIC(encrypt)(const PUBLIC(enc##_key) * key, const void *in, void *out)                 \
    {                                                                                              \
        if (LIKELY(both_aligned(in, out)))                                                         \
            STEP(aligned_block)(key, in, out, inverse);                                            \
        else                                                                                       \
            PUBLIC(ecb_##encrypt)(key, in, out, LEGACY_BLOCK_SIZE);                                \
    }

DEFINE_DIRECTION(enc, encrypt, false)
DEFINE_DIRECTION(dec, decrypt, true)

#undef CIPHER
#undef FULL_KEY_LEN
