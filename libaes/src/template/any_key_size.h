/* Key setting and the single block with one loop each for all three key sizes: the size build, and
   a speed build's counter key.  SPDX-License-Identifier: MIT */

/* Makes COUNT words from those at EARLIER, a key's length back, and returns the last. */
INLINE uint32_t add_words(uint32_t *to, const uint32_t *earlier, uint32_t term, int count)
{
    UNROLL
    for (int i = 0; i < count; i++)
        to[i] = term ^= earlier[i];
    return term;
}

/* KEY has SIZE words, at any alignment.  The round keys are left in the order of encryption. */
SETS_KEY void expand_any_key(uint32_t *words, const void *key, unsigned size)
{
    uint32_t rcon = FIRST_RCON, *to = words + size, *last = words + 4 * (size + 6);
    libaes_copy_bytes(words, key, 4 * size);
    for (unsigned i = 0; LITTLE_ENDIAN_CPU && i < size; i++)
        words[i] = big_endian(words[i]);
    uint32_t term = to[-1];

    /* With eight words, every other step is the middle of a key's length. */
    unsigned in_middle = 0;
    do {
        if (in_middle) {
            term = sub_word(term);
        } else {
            term = sub_rot_word(term) ^ rcon;
            rcon = next_rcon(rcon);
        }
        in_middle ^= size & 8;
        const uint32_t *earlier = to - size;
        HIDE(earlier);
        term = add_words(to, earlier, term, 4);
        to += 4;
        if (size == 6) {
            term = add_words(to, earlier + 4, term, 2);
            to += 2;
        }
    } while (to <= last);

    for (to = words + 4; to != last; to += 4)
        put_block(to, middle_key_form(get_block(to)));
    to = INVERSE ? last : words;
    put_block(to, key_form(get_block(to)));
}

static void LONG_NAME(, )(const libaes_schedule *key, const void *in, void *out)
{
    if (!both_aligned(in, out)) {
        libaes_unaligned_block_small(key, in, out);
        return;
    }
    /* The round keys lie in the order of encryption, so decryption walks them backwards. */
    const uint32_t *start = key->words, *end = start + 4 * key->cipher->rounds;
    const uint32_t *first = INVERSE ? end : start, *last = INVERSE ? start : end;
    prepare();
    STATE s = rolled_rounds(load_aligned_block(in), first, last, INVERSE ? -4 : 4);
    store_aligned_block(out, finish(s, get_block(last)));
}

#if PART == PART_COUNTER_KEY
extern const libaes_bulk NAME(, _counter_bulk);
#define LOOPS &NAME(, _counter_bulk)
#define SET_KEY PASTE(PREFIX, _set_counter_key, , , )
#else
#define LOOPS NULL
#define SET_KEY NAME(set_, _key)
#endif

static const libaes_cipher ciphers[] = {
    {LONG_NAME(, ), LOOPS, 10}, {LONG_NAME(, ), LOOPS, 12}, {LONG_NAME(, ), LOOPS, 14}};

int SET_KEY(expanded_key *expanded, const void *key, size_t key_len)
{
    if (!is_key_length(key_len))
        return LIBAES_ERR_KEY_LENGTH;
    expanded->schedule.cipher = &ciphers[key_len / 8 - 2];
    expand_any_key(expanded->schedule.words, key, key_len / 4);
    FORGET_KEY;
    return LIBAES_OK;
}
