/* The key schedule, on shares.  SPDX-License-Identifier: MIT

   The first share of each new word is random, and the second starts as a copy of it.  So every
   partial sum has a mask of its own. */
#include "modes/shared/checks.h"
#include "shares.h"
#include "steps.h"
#include "table.h"

enum { AES_MODULUS = 0x11b };

/* A rolled loop, so that a word and its other share never meet in a register. */
static NOINLINE void load_share(uint32_t *words, const void *bytes, unsigned count)
{
    HIDE(count);
    NO_UNROLL
    for (unsigned i = 0; i < count; i++)
        words[i] = bytes ? load_word(bytes, i) : 0;
}

/* Adds to SUM a share of the word before, turned by BITS, and to A0 a share of the word that lies a
   key's length back.  The two alternate, so that no share follows its fellow. */
#define ADD_EARLIER_SHARES(sum, words, bits)                                                       \
    LOAD(u, words[i - 1]);                                                                         \
    if (bits) {                                                                                    \
        SHIFT_DOWN(v, u, (32 - bits) % 32);                                                        \
        SHIFT_UP(u, bits);                                                                         \
        XOR(u, u, v);                                                                              \
        CLEAR(v);                                                                                  \
    }                                                                                              \
    XOR(sum, sum, u);                                                                              \
    LOAD(u, words[i - size]);                                                                      \
    XOR(a0, a0, u)

#define ADD_EARLIER_WORDS(sum, bits)                                                               \
    ADD_EARLIER_SHARES(sum, first, bits);                                                          \
    ADD_EARLIER_SHARES(sum, second, bits)

static NOINLINE void expand(const uint32_t *first, uint32_t *second, unsigned size, uint32_t random)
{
    masked_table table;
    make_table(&table, random);
    uint32_t rcon = 1;

    MASKED_REGISTERS;
    CLEAR_REGISTERS;
    for (unsigned i = size, place = 0; i != 4 * (size + 7); i++) {
        LOAD(a0, first[i]);
        if (place == 0 || (place == 4 && size == 8)) {
            uint32_t constant = table.out;
            LOAD(s0, table.in);
            if (place == 0) {
                ADD_EARLIER_WORDS(s0, 8);
                constant ^= rcon << 24;
                rcon = rcon << 1 ^ (rcon & 0x80 ? AES_MODULUS : 0);
            } else {
                ADD_EARLIER_WORDS(s0, 0);
            }
            SUBSTITUTE(a0, table.entries, s0, s0, s0, s0, CLEAR(s1));
            XOR(a0, a0, v);
            CLEAR(s0);
            CLEAR(u);
            CLEAR(v);
            LOAD(s1, constant);
            XOR(a0, a0, s1);
        } else {
            ADD_EARLIER_WORDS(a0, 0);
        }
        STORE(second[i], a0);
        CLEAR(a0);
        place = place + 1 == size ? 0 : place + 1;
    }
    CLEAR_REGISTERS;
}

int LIBAES_MASKED(set_key)(libaes_masked_key *masked, const void *key, const void *key_mask,
                           size_t key_len, libaes_random_source *source, void *context)
{
    REQUIRE(key_len == 16 || key_len == 24 || key_len == 32, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(masked && key && source, LIBAES_ERR_ARGUMENT);
    unsigned size = key_len / 4;
    uint32_t *first = masked->shares[0], *second = masked->shares[1], for_table;
    masked->rounds = size + 6;
    masked->random = source;
    masked->context = context;
    load_share(first, key, size);
    load_share(second, key_mask, size);
    libaes_masked_remask(masked, size);
    source(context, first + size, 4 * (3 * size + 28));
    source(context, &for_table, sizeof for_table);
    expand(first, second, size, for_table);
    return LIBAES_OK;
}
