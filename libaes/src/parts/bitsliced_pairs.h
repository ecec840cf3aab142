/* The bitsliced back end on two blocks at once, for the modes that allow it.  Each of eight planes
   has one block in its low nibbles and the other in its high ones.  SPDX-License-Identifier: MIT */

/* Between two blocks in key_form and eight planes, either way. */
INLINE void interleave(uint32_t plane[8], block first, block second)
{
    UNROLL
    for (int i = 0; i < 4; i++) {
        swap_bits(&first.w[i], &second.w[i], 4, LOW_NIBBLES);
        plane[i] = first.w[i];
        plane[i + 4] = second.w[i];
    }
}

INLINE void add_key_to_planes(uint32_t plane[8], const uint32_t *key)
{
    uint32_t both[8];
    interleave(both, get_block(key), get_block(key));
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] ^= both[i];
}

/* Plane I of twice the bytes in PLANE. */
INLINE uint32_t doubled_plane(const uint32_t plane[8], int i)
{
    return (i > 0 ? plane[i - 1] : 0) ^ (0x1b >> i & 1 ? plane[7] : 0);
}

INLINE void mix_planes(uint32_t plane[8])
{
    uint32_t pairs[8], twice[8];
    if (INVERSE) {
        UNROLL
        for (int i = 0; i < 8; i++)
            pairs[i] = plane[i] ^ rotate_left(plane[i], 16);
        UNROLL
        for (int i = 0; i < 8; i++)
            twice[i] = doubled_plane(pairs, i);
        UNROLL
        for (int i = 0; i < 8; i++)
            plane[i] ^= doubled_plane(twice, i);
    }
    UNROLL
    for (int i = 0; i < 8; i++) {
        uint32_t next = rotate_left(plane[i], 8);
        pairs[i] = plane[i] ^ next;
        plane[i] = next ^ rotate_left(pairs[i], 16);
    }
    UNROLL
    for (int i = 0; i < 8; i++)
        plane[i] ^= doubled_plane(pairs, i);
}

/* Two aligned blocks. */
static NOINLINE void LONG_NAME(, _pair)(const libaes_schedule *key, const void *input, void *output)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    const uint32_t *keys = key->words, *last = keys + 4 * key->cipher->rounds;
    uint32_t plane[8];
    interleave(plane, key_form(load_aligned_block(in)), key_form(load_aligned_block(in + 16)));
    if (INVERSE)
        add_key_to_planes(plane, keys);
    for (;;) {
        if (!INVERSE)
            add_key_to_planes(plane, keys);
        sub_planes(plane);
        UNROLL
        for (int i = 0; i < 8; i++)
            plane[i] = shift_rows(plane[i]);
        keys += 4;
        if (keys == last)
            break;
        if (INVERSE)
            add_key_to_planes(plane, keys);
        mix_planes(plane);
    }
    interleave(plane, get_block(plane), get_block(plane + 4));
    block last_key = get_block(last);
    store_aligned_block(out, xor_blocks(column_form(get_block(plane)), last_key));
    store_aligned_block(out + 16, xor_blocks(column_form(get_block(plane + 4)), last_key));
}

#define CRYPT_LANES
INLINE void start_lanes(STATE s[], const block text[], int lanes, const libaes_schedule *key,
                        block first, const uint32_t *last)
{
    uint32_t words[8];
    (void)first, (void)last;
    EACH_LANE store_aligned_block(words + 4 * i, text[i]);
    (lanes == 1 ? key->cipher->block : LONG_NAME(, _pair))(key, words, words);
    EACH_LANE s[i].now = s[i].spare = load_aligned_block(words + 4 * i);
}

INLINE block finish_lane(STATE s, block key)
{
    (void)key;
    return s.now;
}
