/* Modes that XOR a keystream, given as a loop over whole blocks.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_KEYSTREAM_H
#define LIBAES_MODES_KEYSTREAM_H

#include "blocks.h"

/* CTR with a carry into all of the counter; in ctr.c. */
libaes_ctr_loop libaes_ctr128;

/* A whole message.  A last partial block uses up a block of keystream. */
void libaes_keystream_once(const libaes_schedule *, libaes_block *state, const void *in, void *out,
                           size_t len, libaes_bulk_loop *);

/* A whole message from a caller's IV, with the checks.  CRYPT takes a number of bytes. */
INLINE int keystream_message(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t len, libaes_ctr_loop *crypt)
{
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, len));
    if (!serves_as_state(iv, in, out, len))
        return libaes_run_on_iv_copy(&key->schedule, iv, in, out, len, crypt);
    crypt(&key->schedule, (uint32_t *)(void *)iv, in, out, len);
    return LIBAES_OK;
}

/* The next LEN bytes.  The last *UNUSED bytes of KEYSTREAM come first; it may be STATE itself.
   LOOP counts PER_BLOCK for each block: 16 if it takes bytes, and 1 if it takes blocks. */
INLINE void continue_keystream(const libaes_schedule *key, libaes_block *state,
                               libaes_block *keystream, size_t *unused, const uint8_t *in,
                               uint8_t *out, size_t len, libaes_bulk_loop *loop, size_t per_block)
{
    static const libaes_block zero;
    size_t head = smaller(len, *unused);
    if (head > 0) {
        libaes_xor(out, in, keystream->byte + 16 - *unused, head);
        *unused -= head;
    }
    size_t blocks = (len - head) / 16, tail = (len - head) % 16;
    if (blocks > 0)
        loop(key, state->word, in + head, out + head, per_block * blocks);
    if (tail > 0) {
        loop(key, state->word, &zero, keystream, per_block);
        libaes_xor(out + len - tail, in + len - tail, keystream, tail);
        *unused = 16 - tail;
    }
}

/* continue_keystream for a counter; in ctr.c. */
void libaes_counter_continue(libaes_ctr *, const void *in, void *out, size_t len,
                             libaes_ctr_loop *);

INLINE void start_counter(libaes_ctr *ctr, const libaes_enc_key *key, const libaes_block *first)
{
    ctr->key = key;
    ctr->unused = 0;
    write_block(&ctr->counter, read_block(first));
}

#endif
