/* The cipher on several blocks at once.  SPDX-License-Identifier: MIT

   A rolled round on LANES blocks loads its key and closes its loop once for all of them.  That is
   faster than one block unrolled, far smaller, and gives a unit's result time to arrive.  The
   blocks that are left over go one by one through a second rolled loop, which is all of the code
   that a short packet has to fetch. */

#ifndef ROUND_OF_LANES
INLINE void round_of_lanes(STATE s[], int lanes, const uint32_t *keys)
{
    block key = get_block(keys);
    EACH_LANE s[i] = substitute(mix(s[i], key), key);
}
#endif

/* The rounds from the key at KEYS on, which is not the last. */
INLINE void later_rounds(STATE s[], int lanes, const uint32_t *keys, const uint32_t *last)
{
    NO_UNROLL
    do {
        round_of_lanes(s, lanes, keys);
        keys += 4;
    } while (keys != last);
}

/* The cipher is these two.  The second belongs in the same basic block as the stores of its
   results: its work then fills the time between them, and each store frees a register for it. */
#ifndef CRYPT_LANES
INLINE void start_lanes(STATE s[], const block text[], int lanes, const libaes_schedule *key,
                        block first, const uint32_t *last)
{
#ifdef WHOLE_ROUNDS
    EACH_LANE s[i] = begin(text[i], first);
    /* The number of rounds is even, and a lone block has no others to share the loop's cost. */
    const int rounds_a_turn = lanes == 1 ? 2 : 1;
    const uint32_t *keys = key->words;
    NO_UNROLL
    do {
        UNROLL
        for (int i = 0; i < rounds_a_turn; i++, keys += 4)
            round_of_lanes(s, lanes, keys);
    } while (keys != last);
#else
    EACH_LANE s[i] = substitute(begin(text[i], first), first);
    later_rounds(s, lanes, key->words + 4, last);
#endif
}

INLINE block finish_lane(STATE s, block key)
{
    return finish(s, key);
}
#endif

/* Finishes one of LANES blocks, and stores it XORed with the aligned block at IN. */
INLINE void store_lane(void *out, STATE s, int lanes, block key, const void *in)
{
    block result = finish_lane(s, key);
    if (lanes == 1) {
        store_sum(out, result, in);
        return;
    }
    /* There is no register to spare for loading ahead. */
    UNROLL
    for (int c = 0; c < 4; c++)
        store_aligned_word(out, c, result.w[c] ^ load_aligned_word(in, c));
}

/* All of the cipher but finish(), for a loop that takes one block at a time. */
INLINE STATE serial_rounds(block in, block first, const uint32_t *keys, unsigned rounds)
{
    return UNROLL_ALL ? unrolled_rounds(in, first, keys, rounds)
                      : rolled_rounds(in, keys, keys + 4 * rounds, 4);
}
