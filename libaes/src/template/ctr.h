/* CTR with a 32-bit counter, as a libaes_ctr_loop.  SPDX-License-Identifier: MIT

   No branch or address depends on the counter, which is secret if GCM hashed it from a long IV. */
#include "keystream_words.h"

#ifdef CACHES_COUNTER
#include "counter_cache.h"
#endif

#if LANES > 1 || defined CACHES_COUNTER
/* start_lanes() on the counters from NEXT on. */
INLINE void start_counters(STATE s[], int lanes, block next, const libaes_schedule *key,
                           block first, const uint32_t *last)
{
    block counters[LANES];
    EACH_LANE counters[i] = (block){{next.w[0], next.w[1], next.w[2], next.w[3] + i}};
    /* Most of the first round is the same in every lane, and the compiler does that part once. */
#if defined COUNTER_ROUND
    if (lanes > 1) {
        block second = get_block(key->words + 4);
        EACH_LANE s[i] = counter_round(begin(counters[i], first), second);
        later_rounds(s, lanes, key->words + 8, last);
        return;
    }
#elif defined WHOLE_ROUNDS
    if (lanes > 1) {
        EACH_LANE s[i] = substitute(begin(counters[i], first), first);
        later_rounds(s, lanes, key->words + 4, last);
        return;
    }
#endif
    start_lanes(s, counters, lanes, key, first, last);
}

#if LANES > 1
/* Finishes a group's keystream, and adds it to the text. */
INLINE void add_lanes(uint8_t *out, const uint8_t *in, const STATE s[], const uint32_t *last)
{
    const int lanes = LANES;
    HIDE(in);
    if (LIKELY(takes_plain_words(out, in))) {
        block key = get_block(last);
        EACH_LANE store_lane(out + 16 * i, s[i], lanes, key, in + 16 * i);
    } else {
        /* Beside four lanes, the registers have room for only a word of the key at a time. */
        const int late_words = lanes < 4 ? 0 : 4;
        block key = late_words ? (block){{0}} : get_block(last), stream[LANES];
        EACH_LANE stream[i] = finish_lane(s[i], key);
        UNROLL
        for (int c = 0; c < late_words; c++)
            EACH_LANE stream[i].w[c] ^= last[c];
        add_unaligned_keystream(out, in, stream, lanes);
    }
}

/* LEN is that of one or more whole groups. */
static NOINLINE void LONG_NAME(ctr_, _in_groups)(const libaes_schedule *key, uint32_t counter[4],
                                                 const uint8_t *in, uint8_t *out, size_t len)
{
    const uint32_t *last = key->words + 4 * key->cipher->rounds;
    block first = get_block(key->words), next = load_aligned_block(counter);
    /* All else is worked out from OUT, since the lanes leave few registers for what changes. */
    uintptr_t distance = (uintptr_t)in - (uintptr_t)out;
    uint32_t count_at_zero = next.w[3] - (uint32_t)((uintptr_t)out / 16);
    const uint8_t *end = out + len;
    store_aligned_word(counter, 3, next.w[3] + (uint32_t)(len / 16));
    prepare();
    do {
        STATE s[LANES];
        next.w[3] = count_at_zero + (uint32_t)((uintptr_t)out / 16);
        start_counters(s, LANES, next, key, first, last);
        HIDE(out);
        add_lanes(out, (const uint8_t *)((uintptr_t)out + distance), s, last);
        out += 16 * LANES;
    } while (out != end);
}
#endif

/* The blocks that are left over, one at a time, and then the last bytes. */
INLINE void crypt_rest(const libaes_schedule *key, unsigned rounds, uint32_t counter[4],
                       const uint8_t *in, uint8_t *out, size_t len)
{
    const uint32_t *last = key->words + 4 * rounds;
    if (len == 0)
        return;
    prepare();
    do {
        STATE s;
        block next = load_aligned_block(counter);
        store_aligned_word(counter, 3, next.w[3] + 1);
        start_counters(&s, 1, next, key, get_block(key->words), last);
        block stream = finish_lane(s, get_block(last));
        HIDE(in);
        HIDE(out);
        if (UNLIKELY(len < 16)) {
            add_partial_keystream(out, in, stream, len);
            return;
        }
        add_keystream(out, in, stream);
        len -= 16, in += 16, out += 16;
    } while (len > 0);
}

#else
/* With one lane, all of the message is left over, so the loop keeps what it can in registers. */
INLINE void crypt_rest(const libaes_schedule *key, unsigned rounds, uint32_t counter[4],
                       const uint8_t *in, uint8_t *out, size_t len)
{
    if (len == 0)
        return;
    block first = get_block(key->words), last_key = get_block(key->words + 4 * rounds);
    block next = load_aligned_block(counter);
    store_aligned_word(counter, 3, next.w[3] + (uint32_t)((len - 1) / 16) + 1);
    /* A block that lies before PLAIN_END is aligned and not the last, which one test shows. */
    const uint8_t *end = out + len;
    const uint8_t *plain_end = takes_plain_words(out, in) ? out + (len - 1) / 16 * 16 : out;
    prepare();
    for (;; in += 16, out += 16) {
        STATE s = serial_rounds(next, first, key->words, rounds);
        next.w[3] = opaque(next.w[3] + 1);
        if (LIKELY(out < plain_end)) {
            store_sum(out, finish(s, last_key), in);
            continue;
        }
        block stream = finish(s, last_key);
        size_t left = (size_t)(end - out);
        if (left < 16)
            add_partial_keystream(out, in, stream, left);
        else
            add_keystream(out, in, stream);
        if (left <= 16)
            return;
    }
}
#endif

#define CTR_LOOP LONG_NAME(ctr_, )
static void CTR_LOOP(const libaes_schedule *key, uint32_t counter[4], const void *input,
                     void *output, size_t len)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    unsigned rounds = key->cipher->rounds;
    if (UNLIKELY(!suits_add_keystream(in, out))) {
        libaes_compact_copy(out, in, len);
        in = out;
    }
#if LANES > 1
    if (len >= 16 * LANES) {
        size_t whole = len - len % (16 * LANES);
        if (whole == len) {
            LONG_NAME(ctr_, _in_groups)(key, counter, in, out, len);
            return;
        }
        LONG_NAME(ctr_, _in_groups)(key, counter, in, out, whole);
        len -= whole, in += whole, out += whole;
    }
#elif defined CACHES_COUNTER
    while (len >= 16 * FEWEST_CACHED) {
        size_t blocks = smaller(len / 16, CACHED_BLOCKS);
        crypt_cached_run(key, counter, in, out, blocks);
        len -= 16 * blocks, in += 16 * blocks, out += 16 * blocks;
    }
#endif
    crypt_rest(key, rounds, counter, in, out, len);
}
