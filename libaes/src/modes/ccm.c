/* CCM: a CBC-MAC of the lengths, the AAD and the plaintext, and CTR under the same key.
   SPDX-License-Identifier: MIT

   The first counter masks the tag, and the message starts at the next.  The one-shot calls run the
   stream. */
#include "shared/cbc_mac.h"
#include "shared/keystream.h"

/* An update in DIRECTION, with its checks. */
int libaes_ccm_update(libaes_ccm *, const void *in, void *out, size_t len, enum phase direction);

/* Checks a final call and, if it may go on, makes the tag and wipes the context. */
int libaes_ccm_conclude(libaes_ccm *, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction);

/* Checks all of a one-shot call's arguments, and takes in its AAD. */
int libaes_ccm_start_message(libaes_ccm *, const libaes_enc_key *, const void *nonce,
                             size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                             const void *out, size_t len, const void *tag, size_t tag_len);

#if MEMBER(core)
static void store_big_endian(uint8_t *bytes, size_t len, uint64_t value)
{
    for (; len > 0; value >>= 8)
        bytes[--len] = (uint8_t)value;
}

static bool fits_in(uint64_t value, size_t bytes)
{
    for (; bytes > 0; bytes--)
        value >>= 8;
    return value == 0;
}

static int check_start(const libaes_enc_key *key, const void *nonce, size_t nonce_len, uint64_t len,
                       size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    TRY(check_nonce(nonce, nonce_len >= 7 && nonce_len <= 13));
    REQUIRE(tag_len >= 4 && tag_len <= 16 && tag_len % 2 == 0, LIBAES_ERR_TAG_LENGTH);
    return fits_in(len, 15 - nonce_len) ? LIBAES_OK : LIBAES_ERR_LENGTH;
}

/* The AAD starts with its length, in 2 bytes, or in 4 or 8 after a marker. */
static void announce_aad(libaes_mac_state *mac, uint64_t aad_len)
{
    size_t marker = aad_len < 0xFF00 ? 0 : 2, width = !marker ? 2 : aad_len >> 32 ? 8 : 4;
    mac->pending.byte[0] = 0xFF;
    mac->pending.byte[1] = width == 8 ? 0xFF : 0xFE;
    store_big_endian(mac->pending.byte + marker, width, aad_len);
    mac->pending_len = marker + width;
}

static void start(libaes_ccm *ccm, const libaes_enc_key *key, const void *nonce, size_t nonce_len,
                  uint64_t aad_len, uint64_t len, size_t tag_len)
{
    ccm->phase = TAKING_AAD;
    ccm->tag_len = tag_len;
    ccm->aad_left = aad_len;
    ccm->left = len;

    libaes_block *first = &ccm->first_counter, *sum = &ccm->mac.sum;
    clear_block(first);
    first->byte[0] = (uint8_t)(14 - nonce_len);
    libaes_copy_bytes(first->byte + 1, nonce, nonce_len);
    start_counter(&ccm->ctr, key, first);
    ccm->ctr.counter.byte[15] = 1;

    write_block(sum, read_block(first));
    sum->byte[0] |= (uint8_t)((aad_len > 0) << 6 | (tag_len - 2) / 2 << 3);
    store_big_endian(sum->byte + 1 + nonce_len, 15 - nonce_len, len);
    libaes_encrypt(key, sum, sum);
    ccm->mac.pending_len = 0;
    if (aad_len > 0)
        announce_aad(&ccm->mac, aad_len);
}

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
    start(ccm, key, nonce, nonce_len, aad_len, len, tag_len);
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
    libaes_counter_continue(&ccm->ctr, in, out, len, libaes_ctr128_loop);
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

int libaes_ccm_start_message(libaes_ccm *ccm, const libaes_enc_key *key, const void *nonce,
                             size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                             const void *out, size_t len, const void *tag, size_t tag_len)
{
    TRY(check_start(key, nonce, nonce_len, len, tag_len));
    REQUIRE(tag && present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, len));
    start(ccm, key, nonce, nonce_len, aad_len, len, tag_len);
    return libaes_ccm_aad(ccm, aad, aad_len);
}
#endif

#if MEMBER(seal)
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

int libaes_ccm_seal(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    libaes_ccm ccm;
    TRY(libaes_ccm_start_message(&ccm, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                                 tag_len));
    TRY(libaes_ccm_seal_update(&ccm, in, out, len));
    return libaes_ccm_seal_final(&ccm, tag, tag_len);
}
#endif

#if MEMBER(open)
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

int libaes_ccm_open(const libaes_enc_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    libaes_ccm ccm;
    libaes_block computed;
    TRY(libaes_ccm_start_message(&ccm, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                                 tag_len));
    TRY(libaes_ccm_open_update(&ccm, in, out, len));
    TRY(libaes_ccm_conclude(&ccm, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
#endif
