/* One masked block, in the way of Tillich and Großschädl.  SPDX-License-Identifier: MIT

   The S-box unit makes a table with fresh masks for every block.  Its entries all have the same
   mask, so they are gathered into columns that start as random words.  MixColumns is linear, and
   runs on those columns as they are. */
#include "steps.h"
#include "table.h"
#include <libaes/masked.h>

typedef struct {
    masked_table table;
    struct {
        uint32_t columns[4], for_table;
    } random;
    uint32_t substituted[4]; /* the state's mask after the table */
    uint32_t mixed[4];       /* ...and after MixColumns, which leaves four equal bytes alone */
    uint32_t to_index[4];    /* changes that into the mask of an index */
} masks;

_Static_assert(sizeof((masks *)0)->random == LIBAES_MASKED_RANDOM_BYTES, "as the header says");

INLINE void make_masks(masks *m, const libaes_masked_key *key)
{
    key->random(key->context, &m->random, sizeof m->random);
    make_table(&m->table, m->random.for_table);
    UNROLL
    for (int c = 0; c < 4; c++) {
        m->substituted[c] = m->random.columns[c] ^ m->table.out;
        m->mixed[c] = MIX_COLUMN(m->substituted[c]);
        m->to_index[c] = m->mixed[c] ^ m->table.in;
    }
}

#define EACH_OF(step, w, x, y, z)                                                                  \
    step(w);                                                                                       \
    step(x);                                                                                       \
    step(y);                                                                                       \
    step(z)

#define LOAD_FOUR(words, w, x, y, z)                                                               \
    LOAD(w, (words)[0]);                                                                           \
    LOAD(x, (words)[1]);                                                                           \
    LOAD(y, (words)[2]);                                                                           \
    LOAD(z, (words)[3])

#define STORE_AND_CLEAR(word, x)                                                                   \
    SWAP(x);                                                                                       \
    STORE(word, x);                                                                                \
    CLEAR(x)

#define STORE_FOUR(words, w, x, y, z)                                                              \
    STORE_AND_CLEAR((words)[0], w);                                                                \
    STORE_AND_CLEAR((words)[1], x);                                                                \
    STORE_AND_CLEAR((words)[2], y);                                                                \
    STORE_AND_CLEAR((words)[3], z)

#define ADD_SHARE(words, prepare, w, x, y, z)                                                      \
    LOAD_FOUR(words, w, x, y, z);                                                                  \
    EACH_OF(prepare, w, x, y, z);                                                                  \
    XOR(a0, a0, w);                                                                                \
    XOR(a1, a1, x);                                                                                \
    XOR(a2, a2, y);                                                                                \
    XOR(a3, a3, z)

/* The two shares of a word go through different registers. */
#define ADD_SHARES(first, second, prepare)                                                         \
    ADD_SHARE(first, prepare, s1, s2, s3, s0);                                                     \
    ADD_SHARE(second, prepare, s0, s1, s2, s3)

#define ADD_ROUND_KEY(shares) ADD_SHARES(shares, (shares) + 60, (void))

#define MIX(column)                                                                                \
    column = MIX_COLUMN(column);                                                                   \
    SETTLE(column)

/* All four results have the same mask, so a load comes between any two. */
#define REMASK(m)                                                                                  \
    LOAD(u, m.to_index[0]);                                                                        \
    LOAD(v, m.to_index[1]);                                                                        \
    XOR(s0, a0, u);                                                                                \
    LOAD(u, m.to_index[2]);                                                                        \
    XOR(s1, a1, v);                                                                                \
    LOAD(v, m.to_index[3]);                                                                        \
    XOR(s2, a2, u);                                                                                \
    LOAD(a0, m.random.columns[0]);                                                                 \
    XOR(s3, a3, v);                                                                                \
    LOAD(a1, m.random.columns[1]);                                                                 \
    LOAD(a2, m.random.columns[2])

#if INVERSE
#define SHIFTED(sum, own, next, opposite, previous, pending)                                       \
    SUBSTITUTE(sum, m.table.entries, own, previous, opposite, next, pending)
#define CRYPT LIBAES_MASKED(decrypt)
#else
#define SHIFTED(sum, own, next, opposite, previous, pending)                                       \
    SUBSTITUTE(sum, m.table.entries, own, next, opposite, previous, pending)
#define CRYPT LIBAES_MASKED(encrypt)
#endif

void CRYPT(const libaes_masked_key *key, const libaes_shared_block *in, libaes_shared_block *out)
{
    if (!key->rounds)
        __builtin_trap();
    masks m;
    make_masks(&m, key);
    const uint32_t *start = (const uint32_t *)key->shares, *end = start + 4 * key->rounds;
    const uint32_t *round_key = INVERSE ? end : start, *last = INVERSE ? start : end;

    MASKED_REGISTERS;
    CLEAR_REGISTERS;
    LOAD_FOUR(m.mixed, a0, a1, a2, a3);
    ADD_SHARES(in->shares[0], in->shares[1], SWAP);
    ADD_ROUND_KEY(round_key);
    for (;;) {
        REMASK(m);
        SHIFTED(a0, s0, s1, s2, s3, LOAD(a3, m.random.columns[3]));
        SHIFTED(a1, s1, s2, s3, s0, XOR(a0, a0, v));
        SHIFTED(a2, s2, s3, s0, s1, XOR(a1, a1, v));
        SHIFTED(a3, s3, s0, s1, s2, XOR(a2, a2, v));
        XOR(a3, a3, v);
        round_key += INVERSE ? -4 : 4;
        HIDE(round_key);
        if (round_key == last)
            break;
        if (INVERSE) {
            ADD_ROUND_KEY(round_key);
        }
        EACH_OF(MIX, a0, a1, a2, a3);
        if (!INVERSE) {
            ADD_ROUND_KEY(round_key);
        }
    }
    ADD_ROUND_KEY(round_key);
    STORE_FOUR(out->shares[0], a0, a1, a2, a3);
    LOAD_FOUR(m.substituted, s0, s1, s2, s3);
    STORE_FOUR(out->shares[1], s0, s1, s2, s3);
    CLEAR(u);
    CLEAR(v);
}
