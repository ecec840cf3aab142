/* IDEA, from a back end's multiply(a, b): the product of the low halves of A and B modulo 2^16 + 1,
   where 0 stands for 2^16.  No upper half has a meaning, so sums need no mask.
   SPDX-License-Identifier: MIT */

#define ROUNDS 8
#define SUBKEYS (6 * ROUNDS + 4)

/* The subkeys are the key's halfwords, with the key rotated left by 25 bits after each eight. */
static NOINLINE void make_subkeys(uint16_t *z, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    for (const uint16_t *last = z + SUBKEYS - 4;; z += 8) {
        uint32_t first = a;

        z[0] = (uint16_t)(a >> 16), z[1] = (uint16_t)a;
        z[2] = (uint16_t)(b >> 16), z[3] = (uint16_t)b;
        if (z == last)
            return;
        z[4] = (uint16_t)(c >> 16), z[5] = (uint16_t)c;
        z[6] = (uint16_t)(d >> 16), z[7] = (uint16_t)d;
        a = a << 25 | b >> 7;
        b = b << 25 | c >> 7;
        c = c << 25 | d >> 7;
        d = d << 25 | first >> 7;
    }
}

/* X to the power 2^16 - 1, which takes the same time for every X, unlike Euclid's algorithm. */
static NOINLINE uint16_t reciprocal(uint32_t x)
{
    UNROLL_ALL
    for (unsigned ones = 1; ones < 16; ones *= 2) {
        uint32_t shifted = x;

        for (unsigned i = 0; i < ones; i++)
            shifted = multiply(shifted, shifted);
        x = multiply(shifted, x);
    }
    return (uint16_t)x;
}

/* In place, so that no copy of the key stays on the stack. */
static NOINLINE void invert_subkeys(uint16_t *z)
{
    for (unsigned i = 0; i < SUBKEYS / 2; i++) {
        /* Groups of four and pairs both change ends, and keep their inner order. */
        unsigned round = i / 6, place = i % 6;
        unsigned other = 6 * (ROUNDS - round - (place >= 4)) + place;
        uint16_t kept = z[i];

        z[i] = z[other];
        z[other] = kept;
    }
    for (unsigned round = 0; round <= ROUNDS; round++, z += 6) {
        bool exchange = round != 0 && round != ROUNDS;
        uint16_t second = z[1 + exchange], third = z[2 - exchange];

        z[0] = reciprocal(z[0]);
        z[1] = (uint16_t)-second;
        z[2] = (uint16_t)-third;
        z[3] = reciprocal(z[3]);
    }
}

INLINE bool idea_takes(size_t key_len)
{
    return key_len == 16;
}

INLINE void idea_expand(void *schedule, const void *key, size_t key_len, bool aligned, bool inverse)
{
    halves high = load_halves(key, aligned), low = load_halves((const uint8_t *)key + 8, aligned);

    (void)key_len;
    make_subkeys(schedule, high.left, high.right, low.left, low.right);
    if (inverse)
        invert_subkeys(schedule);
}

static NOINLINE uint64_t run_rounds(uint32_t left, uint32_t right, const uint16_t *z)
{
    uint32_t x0 = left >> 16, x1 = left, x2 = right >> 16, x3 = right;

    ROUND_LOOP
    for (unsigned round = 0; round < ROUNDS; round++, z += 6) {
        uint32_t a = multiply(x0, z[0]), b = x1 + z[1], c = x2 + z[2], d = multiply(x3, z[3]);
        uint32_t e = multiply(a ^ c, z[4]);
        uint32_t f = multiply((b ^ d) + e, z[5]);

        e += f;
        x0 = a ^ f, x1 = c ^ f, x2 = b ^ e, x3 = d ^ e;
    }
    left = multiply(x0, z[0]) << 16 | (uint16_t)(x2 + z[1]);
    right = (x1 + z[2]) << 16 | (uint16_t)multiply(x3, z[3]);
    return join_halves((halves){left, right});
}

INLINE void idea_enter(const void *schedule, bool inverse)
{
    (void)schedule, (void)inverse;
}

INLINE halves idea_crypt(const void *schedule, halves x, bool inverse)
{
    (void)inverse;
    return split_halves(run_rounds(x.left, x.right, schedule));
}

INLINE void idea_leave(void)
{
}

#define CIPHER idea
#define FULL_KEY_LEN 16
#include "modes.h"
