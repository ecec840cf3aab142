/* The rounds under a stored key, unrolled and rolled.  SPDX-License-Identifier: MIT */

#define ROUND(r) s = substitute(mix(s, get_block(keys + 4 * r)), get_block(keys + 4 * r));

/* All but finish().  FIRST is the first round key, which a loop over blocks keeps in registers. */
INLINE STATE unrolled_rounds(block in, block first, const uint32_t *keys, unsigned rounds)
{
    STATE s = substitute(begin(in, first), first);
    ROUND(1) ROUND(2) ROUND(3) ROUND(4) ROUND(5) ROUND(6) ROUND(7) ROUND(8) ROUND(9);
    if (rounds > 10) {
        ROUND(10) ROUND(11);
        if (rounds > 12) {
            ROUND(12) ROUND(13);
        }
    }
    return s;
}

/* All but finish(), with the round keys STEP words apart. */
INLINE STATE rolled_rounds(block in, const uint32_t *keys, const uint32_t *last, int step)
{
    STATE s = begin(in, get_block(keys));
    for (;;) {
        s = substitute(s, get_block(keys));
        keys += step;
        if (keys == last)
            return s;
        s = mix(s, get_block(keys));
    }
}

/* With restrict, the last key's loads can fill the gaps between the stores. */
INLINE void crypt_aligned_block(block first, const uint32_t *restrict keys, unsigned rounds,
                                const void *in, void *out)
{
    prepare();
    block text = load_aligned_block(in);
    STATE s = UNROLL_BLOCK ? unrolled_rounds(text, first, keys, rounds)
                           : rolled_rounds(text, keys, keys + 4 * rounds, 4);
    store_aligned_block(out, finish(s, get_block(keys + 4 * rounds)));
}
