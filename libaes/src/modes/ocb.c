/* OCB: each block is XORed with an offset on both sides of the cipher.  SPDX-License-Identifier:
   MIT

   The nonce gives the first offset, and block number N adds the multiple of L that belongs to the
   count of trailing zeros in N.  The tag is the encrypted sum of the plaintext, plus a like pass
   over the AAD.  Offsets are made a batch at a time, so that the cipher gets runs of blocks. */
#include "shared/blocks.h"

/* A loop over whole blocks, at least one, of the AAD or the text.  IN may equal OUT. */
typedef void ocb_loop(libaes_ocb *, const void *in, void *out, size_t blocks);
ocb_loop libaes_ocb_aad_loop, libaes_ocb_seal_loop, libaes_ocb_open_loop;

/* Those loops take aligned data only.  This runs one on any data. */
void libaes_ocb_run(libaes_ocb *, const void *in, void *out, size_t blocks, ocb_loop *);

/* Writes the offsets of a pass's next COUNT blocks, 1 to MASKED_BATCH. */
void libaes_ocb_offsets(const libaes_ocb_enc_key *, libaes_ocb_pass *, libaes_block *offsets,
                        size_t count);

/* Checks the arguments and starts a message.  INVERSE is null for sealing. */
int libaes_ocb_start(libaes_ocb *, const libaes_ocb_enc_key *, const libaes_dec_key *inverse,
                     const void *nonce, size_t nonce_len, size_t tag_len);

/* Processes the two backlogs, makes the tag and wipes the context. */
void libaes_ocb_finish(libaes_ocb *, void *out, libaes_block *computed);

/* The same for a whole message, whose full blocks go through LOOP. */
void libaes_ocb_message(libaes_ocb *, const void *aad, size_t aad_len, const void *in, void *out,
                        size_t len, libaes_block *computed, ocb_loop *loop);

INLINE void add_blocks(libaes_block *sum, const void *text, size_t count)
{
    block total = read_block(sum);
    const uint8_t *next = text, *end = next + 16 * count;
    if (count % 2) {
        total = xor_blocks(total, read_block(next));
        next += 16;
    }
    for (; next != end; next += 32)
        total = xor_blocks(xor_blocks(total, read_block(next)), read_block(next + 16));
    write_block(sum, total);
}

#if MEMBER(core)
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
    return libaes_wipe_dead_stack();
}

/* L of the number of trailing zeros in NUMBER, for one block in 64: the key does not hold it. */
static NOINLINE void make_step(const libaes_ocb_enc_key *key, uint64_t number, libaes_block *step)
{
    const libaes_block *half = &key->l[STORED_DOUBLINGS - 1];
    for (number >>= STORED_DOUBLINGS - 1; number % 2 == 0; number /= 2, half = step)
        libaes_double_block(step, half);
}

/* Sixteen times the trailing zeros of 1 to 63, which is where L lies in the key. */
#define RULER_3 0, 16, 0
#define RULER_15 RULER_3, 32, RULER_3, 48, RULER_3, 32, RULER_3
static const uint8_t ruler[] = {RULER_15, 64, RULER_15, 80, RULER_15, 64, RULER_15};
_Static_assert(sizeof ruler + 1 == 1 << STORED_DOUBLINGS, "one entry for each stored L");

void libaes_ocb_offsets(const libaes_ocb_enc_key *key, libaes_ocb_pass *pass, libaes_block *offsets,
                        size_t count)
{
    const uint8_t *mark = ruler + pass->blocks % (sizeof ruler + 1);
    block offset = read_block(&pass->offset);
    pass->blocks += count;
    for (;;) {
        size_t marked = smaller(count, (size_t)(ruler + sizeof ruler - mark));
        for (const uint8_t *end = mark + marked; mark != end; offsets++) {
            offset = xor_blocks(offset, read_block((const uint8_t *)key->l + *mark++));
            write_block(offsets, offset);
        }
        if (LIKELY(marked == count))
            break;
        make_step(key, pass->blocks & ~(uint64_t)sizeof ruler, offsets);
        offset = xor_blocks(offset, read_block(offsets));
        write_block(offsets++, offset);
        count -= marked + 1;
        mark = ruler;
    }
    write_block(&pass->offset, offset);
}

static NOINLINE void run_unaligned(libaes_ocb *ocb, const void *input, void *output, size_t blocks,
                                   ocb_loop *loop)
{
    RUN_ON_ALIGNED_COPIES(input, output, blocks, loop, ocb);
}

void libaes_ocb_run(libaes_ocb *ocb, const void *in, void *out, size_t blocks, ocb_loop *loop)
{
    if (LIKELY(both_aligned(in, out)))
        loop(ocb, in, out, blocks);
    else
        run_unaligned(ocb, in, out, blocks, loop);
}

void libaes_ocb_aad_loop(libaes_ocb *ocb, const void *input, void *out, size_t blocks)
{
    (void)out;
    libaes_ocb_pass *pass = &ocb->aad;
    libaes_block masked[MASKED_BATCH];
    const uint8_t *in = input;
    for (size_t done = 0; done < blocks; done += MASKED_BATCH) {
        size_t count = smaller(blocks - done, MASKED_BATCH);
        libaes_ocb_offsets(ocb->key, pass, masked, count);
        for (size_t i = 0; i != count; i++, in += 16)
            xor_into(&masked[i], in);
        libaes_bulk_ecb(&ocb->key->cipher.schedule, masked, masked, count);
        add_blocks(&pass->sum, masked, count);
    }
    for (size_t i = 0; i != smaller(blocks, MASKED_BATCH); i++)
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
    TRY(check_key(SCHEDULE_IN(key, cipher.schedule)));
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

static void run_pass(libaes_ocb *ocb, libaes_ocb_pass *pass, const uint8_t *in, void *out,
                     size_t len, ocb_loop *loop)
{
    size_t tail = len % 16;
    pass->backlog.len = tail;
    if (tail > 0)
        libaes_pad_block(pass->backlog.block, in + len - tail, tail);
    if (len >= 16)
        libaes_ocb_run(ocb, in, out, len / 16, loop);
}

void libaes_ocb_message(libaes_ocb *ocb, const void *aad, size_t aad_len, const void *in, void *out,
                        size_t len, libaes_block *computed, ocb_loop *loop)
{
    run_pass(ocb, &ocb->aad, aad, NULL, aad_len, libaes_ocb_aad_loop);
    run_pass(ocb, &ocb->text, in, out, len, loop);
    libaes_ocb_finish(ocb, len > 0 ? (uint8_t *)out + len / 16 * 16 : NULL, computed);
}
#endif

INLINE void crypt_ocb_blocks(const libaes_ocb_enc_key *key, const libaes_schedule *cipher,
                             libaes_ocb_pass *pass, const uint8_t *in, uint8_t *out, size_t blocks,
                             enum phase direction)
{
    libaes_block offsets[MASKED_BATCH];
    if (direction == SEALING)
        add_blocks(&pass->sum, in, blocks);
    for (size_t done = 0; done < blocks; done += MASKED_BATCH) {
        size_t count = smaller(blocks - done, MASKED_BATCH);
        libaes_ocb_offsets(key, pass, offsets, count);
        libaes_masked_ecb(cipher, offsets, in + 16 * done, out + 16 * done, count);
    }
    if (direction == OPENING)
        add_blocks(&pass->sum, out, blocks);
    for (size_t i = 0; i != smaller(blocks, MASKED_BATCH); i++)
        wipe_block(&offsets[i]);
}

INLINE int check_ocb_message(const void *aad, size_t aad_len, const void *in, const void *out,
                             size_t len, const void *tag, size_t tag_len)
{
    REQUIRE(present(aad, aad_len) && present(tag, tag_len), LIBAES_ERR_ARGUMENT);
    return check_text(in, out, len);
}

#if MEMBER(seal)
void libaes_ocb_seal_loop(libaes_ocb *ocb, const void *in, void *out, size_t blocks)
{
    crypt_ocb_blocks(ocb->key, &ocb->key->cipher.schedule, &ocb->text, in, out, blocks, SEALING);
}

int libaes_ocb_seal(const libaes_ocb_enc_key *key, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    void *tag, size_t tag_len)
{
    libaes_ocb ocb;
    libaes_block computed;
    TRY(check_ocb_message(aad, aad_len, in, out, len, tag, tag_len));
    TRY(libaes_ocb_start(&ocb, key, NULL, nonce, nonce_len, tag_len));
    libaes_ocb_message(&ocb, aad, aad_len, in, out, len, &computed, libaes_ocb_seal_loop);
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(open)
int libaes_ocb_set_dec_key_with(libaes_ocb_dec_key *ocb, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_enc_key,
                                libaes_dec_key_setter *set_dec_key)
{
    REQUIRE(ocb && set_dec_key, LIBAES_ERR_ARGUMENT);
    TRY(libaes_ocb_set_enc_key_with(&ocb->enc, key, key_len, set_enc_key));
    return set_dec_key(&ocb->inverse, key, key_len);
}

void libaes_ocb_open_loop(libaes_ocb *ocb, const void *in, void *out, size_t blocks)
{
    crypt_ocb_blocks(ocb->key, &ocb->inverse->schedule, &ocb->text, in, out, blocks, OPENING);
}

int libaes_ocb_open_init(libaes_ocb *ocb, const libaes_ocb_dec_key *key, const void *nonce,
                         size_t nonce_len, size_t tag_len)
{
    REQUIRE(key, LIBAES_ERR_ARGUMENT);
    TRY(check_key(&key->inverse.schedule));
    return libaes_ocb_start(ocb, &key->enc, &key->inverse, nonce, nonce_len, tag_len);
}

int libaes_ocb_open(const libaes_ocb_dec_key *key, const void *nonce, size_t nonce_len,
                    const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                    const void *tag, size_t tag_len)
{
    libaes_ocb ocb;
    libaes_block computed;
    TRY(check_ocb_message(aad, aad_len, in, out, len, tag, tag_len));
    TRY(libaes_ocb_open_init(&ocb, key, nonce, nonce_len, tag_len));
    libaes_ocb_message(&ocb, aad, aad_len, in, out, len, &computed, libaes_ocb_open_loop);
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
#endif

/* An update of a stream in DIRECTION, with its checks. */
int libaes_ocb_update(libaes_ocb *, const void *in, void *out, size_t len, size_t out_size,
                      size_t *out_len, enum phase direction, ocb_loop *);

INLINE int check_ocb_stream(const libaes_ocb *ocb, enum phase direction)
{
    TRY(CHECK_CONTEXT(ocb, cipher.schedule));
    return (ocb->inverse ? OPENING : SEALING) == direction ? LIBAES_OK : LIBAES_ERR_STATE;
}

#if MEMBER(stream)
typedef struct {
    libaes_ocb *ocb;
    ocb_loop *loop;
} consumer;
#include "shared/backlog.h"

INLINE void consume(consumer *user, const void *in, void *out, size_t blocks)
{
    libaes_ocb_run(user->ocb, in, out, blocks, user->loop);
}

static NOINLINE void feed(libaes_ocb *ocb, libaes_backlog *backlog, const void *in, void *out,
                          size_t len, ocb_loop *loop)
{
    consumer user = {ocb, loop};
    feed_backlog(backlog, in, out, len, ready_len(backlog, 0, len), &user);
}

int libaes_ocb_aad(libaes_ocb *ocb, const void *aad, size_t aad_len)
{
    TRY(CHECK_CONTEXT(ocb, cipher.schedule));
    TRY(check_feed(&ocb->aad.backlog, aad, aad_len));
    feed(ocb, &ocb->aad.backlog, aad, NULL, aad_len, libaes_ocb_aad_loop);
    return LIBAES_OK;
}

int libaes_ocb_update(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                      size_t *out_len, enum phase direction, ocb_loop *loop)
{
    TRY(check_ocb_stream(ocb, direction));
    TRY(check_feed(&ocb->text.backlog, in, len));
    size_t ready = ready_len(&ocb->text.backlog, 0, len);
    TRY(check_room(out, out_size, out_len, ready));
    feed(ocb, &ocb->text.backlog, in, out, len, loop);
    *out_len = ready;
    return LIBAES_OK;
}
#endif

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

#if MEMBER(seal_stream)
int libaes_ocb_seal_init(libaes_ocb *ocb, const libaes_ocb_enc_key *key, const void *nonce,
                         size_t nonce_len, size_t tag_len)
{
    return libaes_ocb_start(ocb, key, NULL, nonce, nonce_len, tag_len);
}

int libaes_ocb_seal_update(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len)
{
    return libaes_ocb_update(ocb, in, out, len, out_size, out_len, SEALING, libaes_ocb_seal_loop);
}

int libaes_ocb_seal_final(libaes_ocb *ocb, void *out, size_t out_size, size_t *out_len, void *tag,
                          size_t tag_len)
{
    libaes_block computed;
    TRY(conclude_ocb(ocb, out, out_size, out_len, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(open_stream)
int libaes_ocb_open_update(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len)
{
    return libaes_ocb_update(ocb, in, out, len, out_size, out_len, OPENING, libaes_ocb_open_loop);
}

int libaes_ocb_open_final(libaes_ocb *ocb, void *out, size_t out_size, size_t *out_len,
                          const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(conclude_ocb(ocb, out, out_size, out_len, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, out, *out_len);
}
#endif
