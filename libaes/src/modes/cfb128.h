/* CFB128 in either direction, around a loop over whole blocks.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_CFB128_H
#define LIBAES_SRC_MODES_CFB128_H

#include "shared.h"

/* Uses LEN bytes of the keystream in FEEDBACK, and leaves ciphertext in their place. */
INLINE void feed_back_bytes(libaes_cfb128 *cfb, const uint8_t *in, uint8_t *out, size_t len,
                            bool decrypt)
{
    uint8_t *feedback = cfb->feedback.byte + 16 - cfb->unused;
    cfb->unused -= len;
    for (size_t i = 0; i != len; i++) {
        uint8_t text = in[i], result = text ^ feedback[i];
        out[i] = result;
        feedback[i] = decrypt ? text : result;
    }
}

INLINE int cfb128_update(libaes_cfb128 *cfb, const uint8_t *in, uint8_t *out, size_t len,
                         bool decrypt, libaes_bulk_loop *loop)
{
    TRY(CHECK_CONTEXT(cfb));
    TRY(check_text(in, out, len));
    size_t head = smaller(len, cfb->unused);
    size_t blocks = (len - head) / 16, tail = (len - head) % 16;
    feed_back_bytes(cfb, in, out, head, decrypt);
    if (blocks > 0)
        loop(&cfb->key->schedule, cfb->feedback.word, in + head, out + head, blocks);
    if (tail > 0) {
        libaes_encrypt(cfb->key, &cfb->feedback, &cfb->feedback);
        cfb->unused = 16;
        feed_back_bytes(cfb, in + len - tail, out + len - tail, tail, decrypt);
    }
    return LIBAES_OK;
}

INLINE int cfb128_message(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len, int (*update)(libaes_cfb128 *, const void *, void *, size_t))
{
    REQUIRE(key && iv, LIBAES_ERR_ARGUMENT);
    libaes_cfb128 cfb;
    libaes_cfb128_init(&cfb, key, iv);
    TRY(update(&cfb, in, out, len));
    libaes_copy_block(iv, &cfb.feedback);
    wipe_block(&cfb.feedback);
    return LIBAES_OK;
}

#endif
