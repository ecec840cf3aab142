/* CCM: a CBC-MAC of the lengths, the AAD and the plaintext, and CTR under the same key.
   SPDX-License-Identifier: MIT

   The first counter masks the tag, and the message starts at the next.  The one-shot calls keep no
   context, which saves time on short packets. */
#include "shared/cbc_mac.h"
#include "shared/keystream.h"

INLINE int check_start(const libaes_enc_key *key, const void *nonce, size_t nonce_len, uint64_t len,
                       size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    TRY(check_nonce(nonce, nonce_len >= 7 && nonce_len <= 13));
    REQUIRE(tag_len >= 4 && tag_len <= 16 && tag_len % 2 == 0, LIBAES_ERR_TAG_LENGTH);
    size_t width = 15 - nonce_len;
    uint32_t high = (uint32_t)(len >> 32);
    bool fits = width < 4 ? high == 0 && (uint32_t)len >> 8 * width == 0
                          : width == 8 || high >> 8 * (width - 4) == 0;
    return fits ? LIBAES_OK : LIBAES_ERR_LENGTH;
}

/* Makes the first counter, and in HEADER the MAC's first block and then the length of the AAD,
   which takes 2 bytes, or 4 or 8 after a marker.  Returns how many bytes that is. */
INLINE size_t first_blocks(libaes_block *counter, libaes_block header[2], const void *nonce,
                           size_t nonce_len, uint64_t aad_len, uint64_t len, size_t tag_len)
{
    libaes_pad_block(counter, nonce, nonce_len);
    block b = load_aligned_block(counter);
    b = (block){{(uint32_t)(14 - nonce_len) << 24 | b.w[0] >> 8, b.w[0] << 24 | b.w[1] >> 8,
                 b.w[1] << 24 | b.w[2] >> 8, b.w[2] << 24 | b.w[3] >> 8}};
    store_aligned_block(counter, b);
    uint32_t flags = (uint32_t)(aad_len > 0) << 30 | (uint32_t)(tag_len - 2) << 26;
    store_aligned_block(&header[0],
                        xor_blocks(b, (block){{flags, 0, (uint32_t)(len >> 32), (uint32_t)len}}));

    uint32_t high = (uint32_t)(aad_len >> 32), low = (uint32_t)aad_len;
    size_t used = aad_len > 0 ? 2 : 0;
    b = (block){{low << 16}};
    if (UNLIKELY(high > 0)) {
        used = 10;
        b = (block){{0xFFFF0000 | high >> 16, high << 16 | low >> 16, low << 16}};
    } else if (UNLIKELY(low >= 0xFF00)) {
        used = 6;
        b = (block){{0xFFFE0000 | low >> 16, low << 16}};
    }
    store_aligned_block(&header[1], b);
    return used;
}

INLINE void mac_whole_blocks(const libaes_enc_key *key, libaes_block *sum, const void *data,
                             size_t blocks)
{
    libaes_bulk_loop *loop = BULK_LOOP(&key->schedule, cbc);
    (LIKELY(loop) ? loop : libaes_bulk_cbc_encrypt)(&key->schedule, sum->word, data, NULL, blocks);
}

/* Takes in LEN bytes and the zeros that fill their last block. */
void libaes_ccm_mac(const libaes_enc_key *, libaes_block *sum, const void *data, size_t len);

#if MEMBER(mac)
void libaes_ccm_mac(const libaes_enc_key *key, libaes_block *sum, const void *data, size_t len)
{
    size_t tail = len % 16;
    if (len >= 16)
        mac_whole_blocks(key, sum, data, len / 16);
    if (tail > 0) {
        libaes_block last;
        libaes_pad_block(&last, (const uint8_t *)data + len - tail, tail);
        mac_whole_blocks(key, sum, &last, 1);
        wipe_block(&last);
    }
}
#endif

/* OUT is even. */
INLINE void copy_by_halves(uint8_t *out, const uint8_t *in, size_t len)
{
    size_t i = 0;
    if (LIKELY((uintptr_t)in % 2 == 0))
        for (; i != len / 2 * 2; i += 2)
            *(aligned_half *)(out + i) = *(const aligned_half *)(in + i);
    for (; i != len; i++)
        out[i] = in[i];
}

/* Makes the first counter of a message in one piece, and takes its header and its AAD into SUM. */
INLINE void start_message(const libaes_enc_key *key, libaes_block *counter, libaes_block *sum,
                          const void *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len,
                          size_t len, size_t tag_len)
{
    /* A short AAD, as packets have, goes to the cipher with the header in one run. */
    libaes_block header[3];
    size_t used = first_blocks(counter, header, nonce, nonce_len, aad_len, len, tag_len);
    size_t taken = smaller(aad_len, 32 - used);
    clear_block(&header[2]);
    copy_by_halves((uint8_t *)header + 16 + used, aad, taken);
    clear_block(sum);
    mac_whole_blocks(key, sum, header, (16 + used + taken + 15) / 16);
    if (aad_len > taken)
        libaes_ccm_mac(key, sum, aad + taken, aad_len - taken);
}

INLINE int check_message(const libaes_enc_key *key, const void *nonce, size_t nonce_len,
                         const void *aad, size_t aad_len, const void *in, const void *out,
                         size_t len, const void *tag, size_t tag_len)
{
    TRY(check_start(key, nonce, nonce_len, len, tag_len));
    REQUIRE(tag && present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    return check_text(in, out, len);
}

/* A 32-bit length has too few blocks to carry out of the counter's last word. */
INLINE libaes_ctr_loop *counter_loop(const libaes_enc_key *key)
{
    return SIZE_MAX > UINT32_MAX ? libaes_ctr128 : ctr32_loop(&key->schedule);
}

#if MEMBER(seal)
int libaes_ccm_seal(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    TRY(check_message(key, nonce, nonce_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_ctr_loop *ctr = counter_loop(key);
    libaes_block counter, sum;
    start_message(key, &counter, &sum, nonce, nonce_len, aad, aad_len, len, tag_len);
    libaes_ccm_mac(key, &sum, in, len);
    ctr(&key->schedule, counter.word, &sum, &sum, 16);
    ctr(&key->schedule, counter.word, in, out, len);
    return give_tag_inline(&sum, tag, tag_len);
}
#endif

#if MEMBER(open)
int libaes_ccm_open(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    TRY(check_message(key, nonce, nonce_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_ctr_loop *ctr = counter_loop(key);
    libaes_block counter, for_text, sum;
    start_message(key, &counter, &sum, nonce, nonce_len, aad, aad_len, len, tag_len);
    write_block(&for_text, read_block(&counter));
    for_text.byte[15] = 1;
    ctr(&key->schedule, for_text.word, in, out, len);
    libaes_ccm_mac(key, &sum, out, len);
    ctr(&key->schedule, counter.word, &sum, &sum, 16);
    return match_tag_inline(&sum, tag, tag_len, out, len);
}
#endif

/* An update in DIRECTION, with its checks. */
int libaes_ccm_update(libaes_ccm *, const void *in, void *out, size_t len, enum phase direction);

/* Checks a final call and, if it may go on, makes the tag and wipes the context. */
int libaes_ccm_conclude(libaes_ccm *, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction);

#if MEMBER(stream)
static int check_phase(const libaes_ccm *ccm, enum phase direction)
{
    REQUIRE(ccm, LIBAES_ERR_ARGUMENT);
    REQUIRE(ccm->phase == TAKING_AAD || ccm->phase == direction, LIBAES_ERR_STATE);
    return is_live(SCHEDULE_IN(ccm->ctr.key, schedule)) ? LIBAES_OK : LIBAES_ERR_STATE;
}

INLINE void authenticate(libaes_ccm *ccm, const void *data, size_t len)
{
    libaes_mac_absorb(&ccm->mac, ccm->ctr.key, data, len, 0);
}

int libaes_ccm_init(libaes_ccm *ccm, const libaes_enc_key *key, const void *nonce, size_t nonce_len,
                    uint64_t aad_len, uint64_t len, size_t tag_len)
{
    REQUIRE(ccm, LIBAES_ERR_ARGUMENT);
    TRY(check_start(key, nonce, nonce_len, len, tag_len));
    ccm->phase = TAKING_AAD;
    ccm->tag_len = tag_len;
    ccm->aad_left = aad_len;
    ccm->left = len;

    libaes_block header[2];
    ccm->mac.pending_len =
        first_blocks(&ccm->first_counter, header, nonce, nonce_len, aad_len, len, tag_len);
    write_block(&ccm->mac.pending, read_block(&header[1]));
    libaes_encrypt(key, &header[0], &ccm->mac.sum);
    start_counter(&ccm->ctr, key, &ccm->first_counter);
    ccm->ctr.counter.byte[15] = 1;
    return LIBAES_OK;
}

int libaes_ccm_aad(libaes_ccm *ccm, const void *aad, size_t aad_len)
{
    TRY(check_phase(ccm, TAKING_AAD));
    REQUIRE(aad_len <= ccm->aad_left, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    authenticate(ccm, aad, aad_len);
    ccm->aad_left -= aad_len;
    if (ccm->aad_left == 0)
        libaes_mac_pad(&ccm->mac, ccm->ctr.key);
    return LIBAES_OK;
}

INLINE void crypt_text(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    if (ccm->phase == SEALING)
        authenticate(ccm, in, len);
    libaes_counter_continue(&ccm->ctr, in, out, len, libaes_ctr128);
    if (ccm->phase == OPENING)
        authenticate(ccm, out, len);
}

INLINE void crypt_blocks(libaes_ccm *ccm, const void *in, void *out, size_t blocks)
{
    crypt_text(ccm, in, out, 16 * blocks);
}

/* The MAC and the counter share one aligned copy. */
static NOINLINE void crypt_unaligned(libaes_ccm *ccm, const void *input, void *output,
                                     size_t blocks)
{
    RUN_ON_ALIGNED_COPIES(input, output, blocks, crypt_blocks, ccm);
}

int libaes_ccm_update(libaes_ccm *ccm, const void *in, void *out, size_t len, enum phase direction)
{
    TRY(check_phase(ccm, direction));
    if (len == 0)
        return LIBAES_OK;
    REQUIRE(ccm->aad_left == 0, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(len <= ccm->left, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, len));
    ccm->phase = direction;
    ccm->left -= len;

    size_t copied = both_aligned(in, out) ? 0 : len / 16 * 16;
    if (copied > 0)
        crypt_unaligned(ccm, in, out, copied / 16);
    crypt_text(ccm, (const uint8_t *)in + copied, (uint8_t *)out + copied, len - copied);
    return LIBAES_OK;
}

int libaes_ccm_conclude(libaes_ccm *ccm, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction)
{
    TRY(check_phase(ccm, direction));
    REQUIRE(ccm->aad_left == 0, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(ccm->left == 0, LIBAES_ERR_LENGTH);
    TRY(check_tag(tag, tag_len == ccm->tag_len));
    libaes_mac_pad(&ccm->mac, ccm->ctr.key);
    libaes_encrypt(ccm->ctr.key, &ccm->first_counter, computed);
    xor_into(computed, &ccm->mac.sum);
    libaes_wipe(ccm, sizeof *ccm);
    return LIBAES_OK;
}
#endif

#if MEMBER(seal_stream)
int libaes_ccm_seal_update(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    return libaes_ccm_update(ccm, in, out, len, SEALING);
}

int libaes_ccm_seal_final(libaes_ccm *ccm, void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_ccm_conclude(ccm, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(open_stream)
int libaes_ccm_open_update(libaes_ccm *ccm, const void *in, void *out, size_t len)
{
    return libaes_ccm_update(ccm, in, out, len, OPENING);
}

int libaes_ccm_open_final(libaes_ccm *ccm, const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_ccm_conclude(ccm, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, NULL, 0);
}
#endif
