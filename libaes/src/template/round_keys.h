/* The key schedule, a round key at a time in either direction.  SPDX-License-Identifier: MIT

   A ring holds the latest 4, 6 or 8 words.  With a constant key size the cursor is constant at
   every step too, and the ring lives in registers. */

/* The constant before the first, which marks the key's own words. */
enum { NO_RCON = 0x8d, AES_MODULUS = 0x11b };

typedef struct {
    unsigned size; /* words in the key */
    unsigned at;   /* the ring's index just past the current round key, from 1 to size */
    unsigned rcon; /* of the words before that index */
} key_cursor;

#define EACH_ROUND(step)                                                                           \
    step(1) step(2) step(3) step(4) step(5) step(6) step(7) step(8) step(9) step(10) step(11)      \
        step(12) step(13)

/* The round keys after which the cursor is back at the same index.  A loop that takes so many at a
   time keeps that index constant. */
INLINE unsigned period_of(unsigned size)
{
    return !__builtin_constant_p(size) || size == 4 ? 1 : size == 8 ? 2 : 3;
}

#define ALL_BUT_ONE_OF_PERIOD(size, step)                                                          \
    if (period_of(size) > 1) {                                                                     \
        step;                                                                                      \
    }                                                                                              \
    if (period_of(size) > 2) {                                                                     \
        step;                                                                                      \
    }

INLINE bool is_key_length(size_t len)
{
    return len % 8 == 0 && len - 16 <= 16;
}

/* KEY is aligned, unless the size is not a constant. */
INLINE key_cursor first_round_key(uint32_t ring[8], const void *key, unsigned size)
{
    if (__builtin_constant_p(size)) {
        UNROLL
        for (unsigned i = 0; i < size; i++)
            ring[i] = load_aligned_word(key, i);
    } else {
        for (unsigned i = 0; i < size; i++)
            ring[i] = load_word(key, i);
    }
    return (key_cursor){size, 4, NO_RCON};
}

/* Turns the word at the cursor into the one a key's length later, or back. */
INLINE void toggle_word(uint32_t ring[8], key_cursor cursor)
{
    uint32_t term = ring[(cursor.at ? cursor.at : cursor.size) - 1];
#ifdef FEWEST_REGISTERS
    /* One term at a time, and no older word is kept to stand in for a sum of newer ones. */
    if (cursor.at == 0)
        ring[0] = opaque(ring[0] ^ cursor.rcon << 24);
    ring[cursor.at] = opaque(ring[cursor.at] ^ (cursor.at == 0 ? sub_rot_word(term) : term));
#else
    if (cursor.at == 0)
        term = sub_rot_word(term) ^ cursor.rcon << 24;
    else if (cursor.at == 4 && cursor.size == 8)
        term = sub_word(term);
    if (cursor.rcon != NO_RCON || (__builtin_constant_p(cursor.size) && cursor.size == 4))
        ring[cursor.at] ^= term;
#endif
}

INLINE key_cursor next_word(uint32_t ring[8], key_cursor cursor)
{
    if (cursor.at == cursor.size) {
        cursor.at = 0;
        cursor.rcon *= 2;
        if (cursor.rcon > 0xff)
            cursor.rcon ^= AES_MODULUS;
    }
    toggle_word(ring, cursor);
    cursor.at++;
    return cursor;
}

INLINE key_cursor previous_word(uint32_t ring[8], key_cursor cursor)
{
    cursor.at--;
    toggle_word(ring, cursor);
    if (cursor.at == 0) {
        cursor.at = cursor.size;
        if (cursor.rcon & 1)
            cursor.rcon ^= AES_MODULUS;
        cursor.rcon /= 2;
    }
    return cursor;
}

#define FOUR_WORDS(move, ring, cursor)                                                             \
    if (__builtin_constant_p(cursor.size))                                                         \
        return move(ring, move(ring, move(ring, move(ring, cursor))));                             \
    NO_UNROLL                                                                                      \
    for (unsigned i = 0; i < 4; i++)                                                               \
        cursor = move(ring, cursor);                                                               \
    return cursor

INLINE key_cursor next_round_key(uint32_t ring[8], key_cursor cursor)
{
    FOUR_WORDS(next_word, ring, cursor);
}

INLINE key_cursor previous_round_key(uint32_t ring[8], key_cursor cursor)
{
    FOUR_WORDS(previous_word, ring, cursor);
}

INLINE block round_key_at(const uint32_t ring[8], key_cursor cursor)
{
    /* With six words, a round key may wrap around in its middle. */
    const uint32_t *front = ring + (cursor.at > 2 ? cursor.at - 4 : 4),
                   *back = ring + cursor.at - 2;
    return (block){{front[0], front[1], back[0], back[1]}};
}

INLINE block middle_key_form(block columns)
{
    return key_form(INVERSE ? inverse_key(columns) : columns);
}

/* Stores round key R where, and in the form that, the rounds will look for it. */
INLINE void store_round_key(uint32_t *words, unsigned r, unsigned rounds, block columns)
{
    unsigned place = INVERSE ? rounds - r : r;
    if (INVERSE && place != 0 && place != rounds)
        columns = inverse_key(columns);
    put_block(words + 4 * place, place == rounds ? columns : key_form(columns));
}

/* A round constant lies in the top byte, where doubling needs no comparison. */
#define FIRST_RCON 0x01000000u
#define WRAPPED_RCON 0x1b000000u
#define RCON_AFTER_AES128 0x6c000000u

INLINE uint32_t next_rcon(uint32_t rcon)
{
    rcon *= 2;
    return rcon ? rcon : WRAPPED_RCON;
}

/* The AES-128 round key after KEY. */
INLINE block following_key(block key, uint32_t rcon)
{
    key.w[0] ^= sub_rot_word(key.w[3]) ^ rcon;
    key.w[1] ^= key.w[0];
    key.w[2] ^= key.w[1];
    key.w[3] ^= key.w[2];
    return key;
}

INLINE void expand_key(uint32_t *words, const void *key, unsigned size)
{
    uint32_t ring[8];
    unsigned rounds = size + 6;
    key_cursor cursor = first_round_key(ring, key, size);
#define EXPAND(r)                                                                                  \
    if (r <= rounds) {                                                                             \
        cursor = next_round_key(ring, cursor);                                                     \
        store_round_key(words, r, rounds, round_key_at(ring, cursor));                             \
    }
    if (UNROLL_ALL) {
        store_round_key(words, 0, rounds, round_key_at(ring, cursor));
        EACH_ROUND(EXPAND) EXPAND(14) return;
    }
#define STORE_MIDDLE_KEY                                                                           \
    cursor = next_round_key(ring, cursor);                                                         \
    r++;                                                                                           \
    put_block(words + 4 * (INVERSE ? rounds - r : r), middle_key_form(round_key_at(ring, cursor)))
    for (unsigned r = 0;; r++) {
        store_round_key(words, r, rounds, round_key_at(ring, cursor));
        if (r == rounds)
            break;
        ALL_BUT_ONE_OF_PERIOD(size, STORE_MIDDLE_KEY)
        cursor = next_round_key(ring, cursor);
    }
}
