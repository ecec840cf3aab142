/* CCM's formatting and its checks.  SPDX-License-Identifier: MIT */
#include "ccm.h"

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
    TRY(check_key(key));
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
    return is_live(ccm->ctr.key) ? LIBAES_OK : LIBAES_ERR_STATE;
}

static void pad(libaes_ccm *ccm)
{
    libaes_mac_pad(&ccm->mac, schedule_of(ccm->ctr.key), libaes_bulk_cbc_encrypt);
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
        pad(ccm);
    return LIBAES_OK;
}

int libaes_ccm_admit(libaes_ccm *ccm, const void *in, const void *out, size_t len,
                     enum phase direction)
{
    TRY(check_phase(ccm, direction));
    if (len == 0)
        return LIBAES_OK;
    REQUIRE(ccm->aad_left == 0, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(len <= ccm->left, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, len));
    ccm->phase = direction;
    ccm->left -= len;
    return LIBAES_OK;
}

int libaes_ccm_conclude(libaes_ccm *ccm, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction)
{
    TRY(check_phase(ccm, direction));
    REQUIRE(ccm->aad_left == 0, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(ccm->left == 0, LIBAES_ERR_LENGTH);
    TRY(check_tag(tag, tag_len == ccm->tag_len));
    pad(ccm);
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
