/* DES's key schedule for rounds in software.  SPDX-License-Identifier: MIT

   A round key is two words.  Each key bit lies where the right half has the bit that E pairs it
   with, so no round expands anything.  E uses a bit at most twice; the includer's
   KEY_WORD(box, input) says which word holds the key bit of each of a box's six inputs. */
#ifndef LEGACY_DES_SCHEDULE_H
#define LEGACY_DES_SCHEDULE_H

#include "halves.h"

/* The standard numbers bits from 1 at the most significant. */
static const uint8_t permuted_choice_1[56] = {
    57, 49, 41, 33, 25, 17, 9,  1,  58, 50, 42, 34, 26, 18, 10, 2,  59, 51, 43,
    35, 27, 19, 11, 3,  60, 52, 44, 36, 63, 55, 47, 39, 31, 23, 15, 7,  62, 54,
    46, 38, 30, 22, 14, 6,  61, 53, 45, 37, 29, 21, 13, 5,  28, 20, 12, 4,
};

static const uint8_t permuted_choice_2[48] = {
    14, 17, 11, 24, 1,  5,  3,  28, 15, 6,  21, 10, 23, 19, 12, 4,  26, 8,  16, 7,  27, 20, 13, 2,
    41, 52, 31, 37, 47, 55, 30, 40, 51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32,
};

/* Bit N is set if the key halves rotate by one place before round N + 1, and not by two. */
#define SINGLE_ROTATIONS 0x8103

/* A word is put together in fields so narrow that the mask of each bit fits in an instruction. */
enum { FIELD_BITS = 11 };
typedef struct {
    uint32_t field[3];
} fields;

INLINE void copy_bit(fields *out, unsigned to, uint32_t word, unsigned from)
{
    out->field[to / FIELD_BITS] |= (word >> from & 1) << to % FIELD_BITS;
}

INLINE uint32_t join_fields(fields word)
{
    return opaque(word.field[2]) << 2 * FIELD_BITS | opaque(word.field[1]) << FIELD_BITS |
           word.field[0];
}

INLINE void make_round_keys(uint32_t *round_keys, halves key, bool inverse)
{
    fields chosen[2] = {0};

    UNROLL_ALL
    for (unsigned i = 0; i < 56; i++) {
        unsigned from = 64 - permuted_choice_1[i];
        copy_bit(&chosen[i / 28], 27 - i % 28, from < 32 ? key.right : key.left, from % 32);
    }
    uint32_t c_and_d[2] = {join_fields(chosen[0]), join_fields(chosen[1])};
    ROLLED
    for (unsigned round = 0; round < 16; round++) {
        unsigned places = 2 - (SINGLE_ROTATIONS >> round & 1);
        fields words[2] = {0};
        uint32_t *round_key = round_keys + 2 * (inverse ? 15 - round : round);

        c_and_d[0] = (c_and_d[0] << places | c_and_d[0] >> (28 - places)) & 0x0fffffff;
        c_and_d[1] = (c_and_d[1] << places | c_and_d[1] >> (28 - places)) & 0x0fffffff;
        UNROLL_ALL
        for (unsigned i = 0; i < 48; i++) {
            unsigned box = i / 6, input = i % 6, from = permuted_choice_2[i] - 1;
            copy_bit(&words[KEY_WORD(box, input)], (32 - 4 * box - input) % 32, c_and_d[from / 28],
                     27 - from % 28);
        }
        round_key[0] = join_fields(words[0]);
        round_key[1] = join_fields(words[1]);
    }
}

#endif
