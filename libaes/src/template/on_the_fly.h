/* One block, with each round key made as it is needed.  SPDX-License-Identifier: MIT */

#define FOLLOWING_KEY (INVERSE ? previous_round_key(ring, cursor) : next_round_key(ring, cursor))

#define WHOLE_ROUND                                                                                \
    s = substitute(s, key);                                                                        \
    cursor = FOLLOWING_KEY;                                                                        \
    key = middle_key_form(round_key_at(ring, cursor));                                             \
    s = mix(s, key)

#define SKIP_KEY(r)                                                                                \
    if (r <= rounds)                                                                               \
        cursor = next_round_key(ring, cursor);
#define MIDDLE_ROUND(r)                                                                            \
    if (r < rounds) {                                                                              \
        WHOLE_ROUND;                                                                               \
    }

INLINE key_cursor last_round_key(uint32_t ring[8], key_cursor cursor, unsigned rounds)
{
#if UNROLL_ALL
    EACH_ROUND(SKIP_KEY) SKIP_KEY(14);
#else
    NO_UNROLL
    for (unsigned r = 0; r < rounds; r += period_of(cursor.size)) {
        ALL_BUT_ONE_OF_PERIOD(cursor.size, cursor = next_round_key(ring, cursor))
        cursor = next_round_key(ring, cursor);
    }
#endif
    return cursor;
}

/* IN and OUT are aligned. */
INLINE void crypt_on_the_fly(const void *raw_key, unsigned size, const void *in, void *out)
{
    uint32_t ring[8];
    unsigned rounds = size + 6;
    key_cursor cursor = first_round_key(ring, raw_key, size);
    prepare();
    if (INVERSE)
        cursor = last_round_key(ring, cursor, rounds);
    block key = key_form(round_key_at(ring, cursor));
    STATE s = begin(load_aligned_block(in), key);
#if UNROLL_ALL
    EACH_ROUND(MIDDLE_ROUND);
    s = substitute(s, key);
    cursor = FOLLOWING_KEY;
#else
    for (;;) {
        ALL_BUT_ONE_OF_PERIOD(size, WHOLE_ROUND)
        s = substitute(s, key);
        cursor = FOLLOWING_KEY;
        rounds -= period_of(size);
        if (rounds == 0)
            break;
        key = middle_key_form(round_key_at(ring, cursor));
        s = mix(s, key);
    }
#endif
    store_aligned_block(out, finish(s, round_key_at(ring, cursor)));
}

#if PART == PART_OTF_ALIGNED128 && !INVERSE && !UNROLL_ALL
/* One branch closes each round: the loop runs until the constant wraps, and then again. */
void LONG_NAME(otf_, _aligned128)(const uint32_t key[4], const uint32_t in[4], uint32_t out[4])
{
    uint32_t rcon = FIRST_RCON, limit = 0;
    block columns = load_aligned_block(key), formed = key_form(columns);
    prepare();
    STATE s = begin(load_aligned_block(in), formed);
    goto first_round;
    do {
        rcon = WRAPPED_RCON;
        limit = RCON_AFTER_AES128;
        do {
            formed = key_form(columns);
            s = mix(s, formed);
        first_round:
            s = substitute(s, formed);
            columns = following_key(columns, rcon);
            rcon *= 2;
        } while (rcon != limit);
    } while (limit == 0);
    store_aligned_block(out, finish(s, columns));
}

#elif PART == PART_OTF_ALIGNED128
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
#define DEFINE_KEY_SIZE(bits)                                                                      \
    static NOINLINE int LONG_NAME(aes##bits##_otf_, )(const void *key, const void *in, void *out)  \
    {                                                                                              \
        crypt_on_the_fly(key, bits / 32, in, out);                                                 \
        return LIBAES_OK;                                                                          \
    }
DEFINE_KEY_SIZE(192)
DEFINE_KEY_SIZE(256)

int LONG_NAME(otf_, )(const void *key, size_t key_len, const void *in, void *out)
{
    uintptr_t misaligned = ((uintptr_t)in | (uintptr_t)out | (uintptr_t)key) % 4;
    if (LIKELY((misaligned | (key_len ^ 16)) == 0)) {
        crypt_on_the_fly(key, 4, in, out);
        return LIBAES_OK;
    }
    if (misaligned)
        return libaes_unaligned_otf(key, key_len, in, out, LONG_NAME(otf_, ));
    return key_len == 24   ? LONG_NAME(aes192_otf_, )(key, in, out)
           : key_len == 32 ? LONG_NAME(aes256_otf_, )(key, in, out)
                           : LIBAES_ERR_KEY_LENGTH;
}
#endif
