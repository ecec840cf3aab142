/* What OCB's two directions share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_OCB_H
#define LIBAES_SRC_MODES_OCB_H

#include "blockwise.h"

/* The state of these loops is a libaes_ocb_pass.  Their key is a libaes_ocb_enc_key, which for
   opening lies at the start of a libaes_ocb_dec_key. */
libaes_bulk_loop libaes_ocb_aad_loop, libaes_ocb_seal_loop, libaes_ocb_open_loop;

/* Writes the offsets of a pass's next COUNT blocks, at most BATCH. */
void libaes_ocb_offsets(const libaes_ocb_enc_key *, libaes_ocb_pass *, libaes_block *offsets,
                        size_t count);

/* Checks the arguments and starts a message.  INVERSE is null for sealing. */
int libaes_ocb_start(libaes_ocb *, const libaes_ocb_enc_key *, const libaes_dec_key *inverse,
                     const void *nonce, size_t nonce_len, size_t tag_len);

/* Processes the two backlogs, makes the tag and wipes the context. */
void libaes_ocb_finish(libaes_ocb *, void *out, libaes_block *computed);

/* The same for a whole message, whose full blocks go through LOOP. */
void libaes_ocb_message(libaes_ocb *, const void *aad, size_t aad_len, const void *in, void *out,
                        size_t len, libaes_block *computed, libaes_bulk_loop *loop);

INLINE void add_blocks(libaes_block *sum, const void *text, size_t count)
{
    block total = read_block(sum);
    for (size_t i = 0; i != count; i++)
        total = xor_blocks(total, read_block((const uint8_t *)text + 16 * i));
    write_block(sum, total);
}

INLINE void crypt_ocb_blocks(const libaes_ocb_enc_key *key, const libaes_schedule *cipher,
                             libaes_ocb_pass *pass, const uint8_t *in, uint8_t *out, size_t blocks,
                             enum phase direction)
{
    libaes_block offsets[BATCH];
    if (direction == SEALING)
        add_blocks(&pass->sum, in, blocks);
    for (size_t done = 0; done < blocks; done += BATCH) {
        size_t count = smaller(blocks - done, BATCH);
        libaes_ocb_offsets(key, pass, offsets, count);
        libaes_masked_ecb(cipher, offsets, in + 16 * done, out + 16 * done, count);
    }
    if (direction == OPENING)
        add_blocks(&pass->sum, out, blocks);
    for (size_t i = 0; i != smaller(blocks, BATCH); i++)
        wipe_block(&offsets[i]);
}

INLINE int check_ocb_message(const void *aad, size_t aad_len, const void *in, const void *out,
                             size_t len, const void *tag, size_t tag_len)
{
    REQUIRE(present(aad, aad_len) && present(tag, tag_len), LIBAES_ERR_ARGUMENT);
    return check_text(in, out, len);
}

INLINE int check_ocb_stream(const libaes_ocb *ocb, enum phase direction)
{
    TRY(CHECK_CONTEXT(ocb));
    return (ocb->inverse ? OPENING : SEALING) == direction ? LIBAES_OK : LIBAES_ERR_STATE;
}

INLINE int update_ocb(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                      size_t *out_len, enum phase direction, libaes_bulk_loop *loop)
{
    TRY(check_ocb_stream(ocb, direction));
    TRY(check_feed(&ocb->text.backlog, in, len));
    size_t ready = ready_len(&ocb->text.backlog, 0, len);
    TRY(check_room(out, out_size, out_len, ready));
    libaes_backlog_feed(&ocb->text.backlog, in, out, len, ready, loop, schedule_of(ocb->key),
                        &ocb->text);
    *out_len = ready;
    return LIBAES_OK;
}

INLINE int conclude_ocb(libaes_ocb *ocb, void *out, size_t out_size, size_t *out_len,
                        libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction)
{
    TRY(check_ocb_stream(ocb, direction));
    TRY(check_tag(tag, tag_len == ocb->tag_len));
    TRY(check_room(out, out_size, out_len, ocb->text.backlog.len));
    *out_len = ocb->text.backlog.len;
    libaes_ocb_finish(ocb, out, computed);
    return LIBAES_OK;
}

#endif
