/* OCB's key, offsets, AAD and tag.  SPDX-License-Identifier: MIT */
#include "ocb.h"

enum { STORED_DOUBLINGS = sizeof((libaes_ocb_enc_key *)0)->l / sizeof(libaes_block) };

int libaes_ocb_set_enc_key_with(libaes_ocb_enc_key *ocb, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_key)
{
    REQUIRE(ocb && present(key, key_len) && set_key, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&ocb->cipher, key, key_len));
    clear_block(&ocb->l_star);
    libaes_encrypt(&ocb->cipher, &ocb->l_star, &ocb->l_star);
    libaes_double_block(&ocb->l_dollar, &ocb->l_star);
    for (int i = 0; i < STORED_DOUBLINGS; i++)
        libaes_double_block(&ocb->l[i], i > 0 ? &ocb->l[i - 1] : &ocb->l_dollar);
    return LIBAES_OK;
}

/* L of the number of trailing zeros in NUMBER.  One block in 64 needs more than the key holds. */
INLINE const libaes_block *step_for(const libaes_ocb_enc_key *key, uint64_t number,
                                    libaes_block *spare)
{
    const libaes_block *step = key->l;
    if (LIKELY((uint32_t)number % (1u << STORED_DOUBLINGS) != 0)) {
        for (uint32_t low = (uint32_t)number; low % 2 == 0; low /= 2)
            step++;
        return step;
    }
    step += STORED_DOUBLINGS - 1;
    for (number >>= STORED_DOUBLINGS - 1; number % 2 == 0; number /= 2, step = spare)
        libaes_double_block(spare, step);
    return step;
}

void libaes_ocb_offsets(const libaes_ocb_enc_key *key, libaes_ocb_pass *pass, libaes_block *offsets,
                        size_t count)
{
    uint64_t number = pass->blocks;
    block offset = read_block(&pass->offset);
    for (size_t i = 0; i != count; i++) {
        offset = xor_blocks(offset, read_block(step_for(key, ++number, &offsets[i])));
        write_block(&offsets[i], offset);
    }
    write_block(&pass->offset, offset);
    pass->blocks = number;
}

void libaes_ocb_aad_loop(const libaes_schedule *key, uint32_t state[4], const void *input,
                         void *out, size_t blocks)
{
    DIVERT_UNALIGNED(libaes_ocb_aad_loop, key, state, input, out, blocks);
    libaes_ocb_pass *pass = (void *)state;
    libaes_block masked[BATCH];
    const uint8_t *in = input;
    for (size_t done = 0; done < blocks; done += BATCH) {
        size_t count = smaller(blocks - done, BATCH);
        libaes_ocb_offsets((const void *)key, pass, masked, count);
        for (size_t i = 0; i != count; i++, in += 16)
            xor_into(&masked[i], in);
        libaes_bulk_ecb(key, masked, masked, count);
        add_blocks(&pass->sum, masked, count);
    }
    for (size_t i = 0; i != smaller(blocks, BATCH); i++)
        wipe_block(&masked[i]);
}

static void start_pass(libaes_ocb_pass *pass)
{
    pass->blocks = 0;
    clear_block(&pass->offset);
    clear_block(&pass->sum);
    pass->backlog.len = 0;
}

/* The low six bits of the nonce choose a window in the stretched encryption of the others. */
static void first_offset(const libaes_enc_key *key, libaes_block *offset, const void *nonce,
                         size_t nonce_len, size_t tag_len)
{
    offset->byte[0] = (uint8_t)(tag_len << 4);
    offset->byte[15 - nonce_len] |= 1;
    libaes_copy_bytes(offset->byte + 16 - nonce_len, nonce, nonce_len);
    unsigned bottom = offset->byte[15] % 64, shift = bottom % 32;
    offset->byte[15] &= 0xC0;
    libaes_encrypt(key, offset, offset);

    uint32_t stretch[6];
    put_block(stretch, load_aligned_block(offset));
    for (int i = 0; i < 2; i++)
        stretch[4 + i] = stretch[i] ^ (stretch[i] << 8 | stretch[i + 1] >> 24);
    const uint32_t *window = stretch + bottom / 32;
    for (size_t i = 0; i < 4; i++)
        store_aligned_word(offset, i, window[i] << shift | window[i + 1] >> 1 >> (31 - shift));
    libaes_wipe(stretch, sizeof stretch);
}

int libaes_ocb_start(libaes_ocb *ocb, const libaes_ocb_enc_key *key, const libaes_dec_key *inverse,
                     const void *nonce, size_t nonce_len, size_t tag_len)
{
    REQUIRE(ocb, LIBAES_ERR_ARGUMENT);
    TRY(check_key(key));
    TRY(check_nonce(nonce, nonce_len >= 1 && nonce_len <= 15));
    REQUIRE(tag_len >= 1 && tag_len <= 16, LIBAES_ERR_TAG_LENGTH);
    ocb->key = key;
    ocb->inverse = inverse;
    ocb->tag_len = tag_len;
    start_pass(&ocb->aad);
    start_pass(&ocb->text);
    first_offset(&key->cipher, &ocb->text.offset, nonce, nonce_len, tag_len);
    return LIBAES_OK;
}

static void add_padded(libaes_block *sum, const void *text, size_t len)
{
    libaes_xor(sum, sum, text, len);
    sum->byte[len] ^= 0x80;
}

void libaes_ocb_finish(libaes_ocb *ocb, void *out, libaes_block *computed)
{
    const libaes_ocb_enc_key *key = ocb->key;
    libaes_ocb_pass *aad = &ocb->aad, *text = &ocb->text;
    if (aad->backlog.len > 0) {
        xor_into(&aad->offset, &key->l_star);
        add_padded(&aad->offset, aad->backlog.block, aad->backlog.len);
        libaes_encrypt(&key->cipher, &aad->offset, computed);
        xor_into(&aad->sum, computed);
    }
    if (text->backlog.len > 0) {
        xor_into(&text->offset, &key->l_star);
        libaes_encrypt(&key->cipher, &text->offset, computed);
        libaes_xor(out, text->backlog.block, computed, text->backlog.len);
        add_padded(&text->sum, ocb->inverse ? out : text->backlog.block, text->backlog.len);
    }
    xor_into(&text->sum, &text->offset);
    xor_into(&text->sum, &key->l_dollar);
    libaes_encrypt(&key->cipher, &text->sum, computed);
    xor_into(computed, &aad->sum);
    libaes_wipe(ocb, sizeof *ocb);
}

static void run_pass(const libaes_ocb_enc_key *key, libaes_ocb_pass *pass, const uint8_t *in,
                     void *out, size_t len, libaes_bulk_loop *loop)
{
    size_t tail = len % 16;
    pass->backlog.len = tail;
    if (tail > 0)
        libaes_pad_block(pass->backlog.block, in + len - tail, tail);
    if (len >= 16)
        loop(schedule_of(key), (void *)pass, in, out, len / 16);
}

void libaes_ocb_message(libaes_ocb *ocb, const void *aad, size_t aad_len, const void *in, void *out,
                        size_t len, libaes_block *computed, libaes_bulk_loop *loop)
{
    run_pass(ocb->key, &ocb->aad, aad, NULL, aad_len, libaes_ocb_aad_loop);
    run_pass(ocb->key, &ocb->text, in, out, len, loop);
    libaes_ocb_finish(ocb, len > 0 ? (uint8_t *)out + len / 16 * 16 : NULL, computed);
}
