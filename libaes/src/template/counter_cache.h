/* A keystream for which most of two rounds is worked out once in 256 blocks.
   SPDX-License-Identifier: MIT

   The counter's last byte reaches one column of the first round, and that column gives one row to
   each column of the second.  Everything else changes only when the byte wraps.  The counter may be
   secret, so no branch waits for that: a run of 256 blocks has an entry for each side of the wrap.
   The carry is then an index, so this is only for a back end that looks up tables anyway. */

/* Fewer blocks than FEWEST_CACHED do not repay the filling of two entries. */
enum { CACHED_BLOCKS = 256, FEWEST_CACHED = 3 };

typedef struct {
    uint32_t first_column; /* of the first round, without the last byte's part */
    block second_round;    /* without that column's parts */
} cache_entry;

static NOINLINE void fill_entry(cache_entry *entry, const uint32_t *keys, const uint32_t counter[4],
                                uint32_t last_word)
{
    block s = load_aligned_block(counter);
    s.w[3] = last_word;
    s = begin(s, get_block(keys));
    block first = mix(s, get_block(keys + 4)), second = get_block(keys + 8);
    entry->first_column = add_row(first.w[0], s.w[3], 3);
    second = EACH_WORD(add_word, second, first, 1);
    second = EACH_WORD(add_word, second, first, 2);
    entry->second_round = EACH_WORD(add_word, second, first, 3);
}

/* COUNT is the last byte that the run began with, plus the blocks that it has done. */
INLINE block two_cached_rounds(const cache_entry cache[2], const uint32_t *keys, uint32_t count)
{
    const cache_entry *entry = cache + count / CACHED_BLOCKS;
    block first = {{add_row(entry->first_column, count ^ keys[3], 3)}};
    return EACH_WORD(add_word, entry->second_round, first, 0);
}

/* Up to CACHED_BLOCKS whole blocks. */
static NOINLINE void crypt_cached_run(const libaes_schedule *key, uint32_t counter[4],
                                      const uint8_t *in, uint8_t *out, size_t blocks)
{
    const uint32_t *keys = key->words, *last = keys + 4 * key->cipher->rounds;
    const uint8_t *end = in + 16 * blocks;
    uint32_t last_word = load_aligned_word(counter, 3), count = last_word % CACHED_BLOCKS;
    cache_entry cache[2];
    fill_entry(&cache[0], keys, counter, last_word);
    fill_entry(&cache[1], keys, counter, last_word + CACHED_BLOCKS);
    store_aligned_word(counter, 3, last_word + (uint32_t)blocks);
    for (; in != end; in += 16, out += 16) {
        block s = two_cached_rounds(cache, keys, count);
        count = opaque(count + 1);
        later_rounds(&s, 1, keys + 12, last);
        s = finish(s, get_block(last));
        add_keystream(out, in, s);
    }
    libaes_wipe(cache, sizeof cache);
}
