/* One block, with each round key made as it is needed.  SPDX-License-Identifier: MIT */

#define FOLLOWING_KEY (INVERSE ? previous_round_key(ring, cursor) : next_round_key(ring, cursor))

/* IN and OUT are aligned.  Decryption first runs the schedule to its end. */
INLINE void crypt_on_the_fly(const void *raw_key, unsigned size, const void *in, void *out)
{
    uint32_t ring[8];
    unsigned rounds = size + 6;
    key_cursor cursor = first_round_key(ring, raw_key, size);
    prepare();
#if UNROLL_ALL
#define SKIP_KEY(r)                                                                                \
    if (INVERSE && r <= rounds)                                                                    \
        cursor = next_round_key(ring, cursor);
#define ROUND_ON_THE_FLY(r)                                                                        \
    if (r < rounds) {                                                                              \
        cursor = FOLLOWING_KEY;                                                                    \
        key = middle_key_form(round_key_at(ring, cursor));                                         \
        s = substitute(mix(s, key), key);                                                          \
    }
    EACH_ROUND(SKIP_KEY) SKIP_KEY(14);
    block key = key_form(round_key_at(ring, cursor));
    STATE s = substitute(begin(load_aligned_block(in), key), key);
    EACH_ROUND(ROUND_ON_THE_FLY);
    cursor = FOLLOWING_KEY;
#else
    NO_UNROLL
    for (unsigned r = 0; r < (INVERSE ? rounds : 0); r++)
        cursor = next_round_key(ring, cursor);
    block key = key_form(round_key_at(ring, cursor));
    STATE s = begin(load_aligned_block(in), key);
    for (;;) {
        s = substitute(s, key);
        cursor = FOLLOWING_KEY;
        if (--rounds == 0)
            break;
        key = middle_key_form(round_key_at(ring, cursor));
        s = mix(s, key);
    }
#endif
    store_aligned_block(out, finish(s, round_key_at(ring, cursor)));
}

#if PART == PART_OTF_ALIGNED128
void LONG_NAME(otf_, _aligned128)(const uint32_t key[4], const uint32_t in[4], uint32_t out[4])
{
    crypt_on_the_fly(key, 4, in, out);
}

#elif SMALL
int LONG_NAME(otf_, )(const void *key, size_t key_len, const void *in, void *out)
{
    uint32_t text[4];
    if (!is_key_length(key_len))
        return LIBAES_ERR_KEY_LENGTH;
    libaes_copy_bytes(text, in, 16);
    crypt_on_the_fly(key, key_len / 4, text, text);
    libaes_copy_bytes(out, text, 16);
    return LIBAES_OK;
}

#else
#if UNROLL_ALL
static NOINLINE void LONG_NAME(aes192_otf_, )(const void *key, const void *in, void *out)
{
    crypt_on_the_fly(key, 6, in, out);
}

static NOINLINE void LONG_NAME(aes256_otf_, )(const void *key, const void *in, void *out)
{
    crypt_on_the_fly(key, 8, in, out);
}
#endif

int LONG_NAME(otf_, )(const void *key, size_t key_len, const void *in, void *out)
{
    if (UNLIKELY(!both_aligned(in, out) || !is_aligned(key)))
        return libaes_unaligned_otf(key, key_len, in, out, LONG_NAME(otf_, ));
    if (LIKELY(key_len == 16))
        LONG_NAME(otf_, _aligned128)(key, in, out);
    else if (!is_key_length(key_len))
        return LIBAES_ERR_KEY_LENGTH;
#if UNROLL_ALL
    else if (key_len == 24)
        LONG_NAME(aes192_otf_, )(key, in, out);
    else
        LONG_NAME(aes256_otf_, )(key, in, out);
#else
    else
        crypt_on_the_fly(key, key_len / 4, in, out);
#endif
    return LIBAES_OK;
}
#endif
