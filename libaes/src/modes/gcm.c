/* GCM: CTR with a 32-bit counter, and a tag from GHASH.  SPDX-License-Identifier: MIT

   The hash key is the encryption of zero.  The IV gives a first counter, J0, whose encryption masks
   the tag, and the message starts at the next counter.  The hash takes the AAD and the ciphertext,
   each padded to whole blocks, and then their two lengths.

   The one-shot calls keep no context, which saves time on short packets. */
#include "shared/keystream.h"
#include <libaes/bulk.h>

#define MAX_LEN ((UINT64_C(1) << 36) - 32)
#define MAX_AAD_LEN ((UINT64_C(1) << 61) - 1)

void libaes_gcm_first_counter(const libaes_gcm_key *, libaes_block *counter, const void *iv,
                              size_t iv_len);

/* Turns the hash of the AAD and the ciphertext into the tag. */
void libaes_gcm_make_tag(const libaes_gcm_key *, libaes_block *sum,
                         const libaes_block *first_counter, uint64_t aad_len, uint64_t len);

INLINE void derive_hash_key(libaes_gcm_key *gcm, const libaes_ghash_impl *ghash)
{
    libaes_block h;
    clear_block(&h);
    libaes_encrypt(&gcm->cipher, &h, &h);
    libaes_ghash_set_key_with(&gcm->hash, &h, ghash);
    wipe_block(&h);
}

#if MEMBER(core)
int libaes_gcm_set_key_with(libaes_gcm_key *gcm, const void *key, size_t key_len,
                            libaes_enc_key_setter *set_key, const libaes_ghash_impl *ghash)
{
    REQUIRE(gcm && present(key, key_len) && set_key && ghash, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&gcm->cipher, key, key_len));
    derive_hash_key(gcm, ghash);
    return LIBAES_OK;
}

INLINE void hash_lengths(const libaes_gcm_key *key, libaes_block *sum, uint64_t first,
                         uint64_t second)
{
    libaes_block bits;
    store_aligned_block(&bits, (block){{(uint32_t)(first >> 29), (uint32_t)first << 3,
                                        (uint32_t)(second >> 29), (uint32_t)second << 3}});
    libaes_ghash_update(&key->hash, &sum->hash, &bits, 1);
}

void libaes_gcm_first_counter(const libaes_gcm_key *key, libaes_block *counter, const void *iv,
                              size_t iv_len)
{
    if (LIKELY(iv_len == 12)) {
        libaes_pad_block(counter, iv, 12);
        counter->byte[15] = 1;
        return;
    }
    clear_block(counter);
    libaes_hash_padded(&key->hash, counter, iv, iv_len);
    hash_lengths(key, counter, 0, iv_len);
}

void libaes_gcm_make_tag(const libaes_gcm_key *key, libaes_block *sum,
                         const libaes_block *first_counter, uint64_t aad_len, uint64_t len)
{
    libaes_block mask;
    hash_lengths(key, sum, aad_len, len);
    libaes_encrypt(&key->cipher, first_counter, &mask);
    xor_into(sum, &mask);
    wipe_block(&mask);
}
#endif

INLINE void count_on(libaes_block *next, const libaes_block *counter)
{
    block b = load_aligned_block(counter);
    b.w[3]++;
    store_aligned_block(next, b);
}

INLINE int check_gcm_iv(const void *iv, size_t iv_len)
{
    return check_nonce(iv, iv_len > 0 && at_most(iv_len, MAX_AAD_LEN));
}

INLINE int check_gcm_tag(const void *tag, size_t tag_len)
{
    return check_tag(tag, (tag_len >= 12 && tag_len <= 16) || tag_len == 8 || tag_len == 4);
}

INLINE int check_gcm_message(const libaes_gcm_key *key, const void *iv, size_t iv_len,
                             const void *aad, size_t aad_len, const void *in, const void *out,
                             size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, cipher.schedule)));
    TRY(check_gcm_iv(iv, iv_len));
    TRY(check_gcm_tag(tag, tag_len));
    REQUIRE(at_most(aad_len, MAX_AAD_LEN), LIBAES_ERR_AAD_LENGTH);
    REQUIRE(at_most(len, MAX_LEN), LIBAES_ERR_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    return check_text(in, out, len);
}

#if MEMBER(seal)
int libaes_gcm_seal(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_block first, counter, sum;
    libaes_gcm_first_counter(key, &first, iv, iv_len);
    count_on(&counter, &first);
    clear_block(&sum);
    libaes_hash_padded(&key->hash, &sum, aad, aad_len);
    libaes_keystream_once(&key->cipher.schedule, &counter, in, out, len, libaes_bulk_ctr32);
    libaes_hash_padded(&key->hash, &sum, out, len);
    libaes_gcm_make_tag(key, &sum, &first, aad_len, len);
    /* A counter that was hashed from the IV would give away the hash key. */
    wipe_block(&first);
    wipe_block(&counter);
    return libaes_give_tag(&sum, tag, tag_len);
}
#endif

#if MEMBER(open)
int libaes_gcm_open(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    libaes_block counter, sum;
    libaes_gcm_first_counter(key, &counter, iv, iv_len);
    clear_block(&sum);
    libaes_hash_padded(&key->hash, &sum, aad, aad_len);
    libaes_hash_padded(&key->hash, &sum, in, len);
    libaes_gcm_make_tag(key, &sum, &counter, aad_len, len);
    int status = libaes_match_tag(&sum, tag, tag_len, out, len);
    if (status == LIBAES_OK) {
        count_on(&counter, &counter);
        libaes_keystream_once(&key->cipher.schedule, &counter, in, out, len, libaes_bulk_ctr32);
    }
    wipe_block(&counter);
    return status;
}
#endif

/* Adds bytes to a stream's hash. */
void libaes_gcm_absorb(libaes_gcm *, const void *data, size_t len);

/* Checks an update in DIRECTION and, if it may go on, counts its bytes. */
int libaes_gcm_admit(libaes_gcm *, const void *in, const void *out, size_t len,
                     enum phase direction);

/* Checks a final call and, if it may go on, makes the tag and wipes the context. */
int libaes_gcm_conclude(libaes_gcm *, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction);

#if MEMBER(stream)
typedef libaes_ghash_key mac_key;
#include "shared/mac_buffer.h"

INLINE void mac_blocks(const libaes_ghash_key *key, libaes_block *sum, const void *in,
                       size_t blocks)
{
    libaes_ghash_update(key, &sum->hash, in, blocks);
}

void libaes_gcm_absorb(libaes_gcm *gcm, const void *data, size_t len)
{
    absorb_bytes(&gcm->hash, &gcm->key->hash, data, len, 0);
}

static NOINLINE void pad_hash(libaes_gcm *gcm)
{
    absorb_pending(&gcm->hash, &gcm->key->hash);
}

int libaes_gcm_init(libaes_gcm *gcm, const libaes_gcm_key *key, const void *iv, size_t iv_len)
{
    REQUIRE(gcm, LIBAES_ERR_ARGUMENT);
    TRY(check_key(SCHEDULE_IN(key, cipher.schedule)));
    TRY(check_gcm_iv(iv, iv_len));
    gcm->key = key;
    gcm->phase = TAKING_AAD;
    gcm->aad_len = gcm->len = 0;
    libaes_gcm_first_counter(key, &gcm->first_counter, iv, iv_len);
    start_counter(&gcm->ctr, &key->cipher, &gcm->first_counter);
    count_on(&gcm->ctr.counter, &gcm->first_counter);
    start_mac(&gcm->hash);
    return LIBAES_OK;
}

int libaes_gcm_aad(libaes_gcm *gcm, const void *aad, size_t aad_len)
{
    TRY(CHECK_CONTEXT(gcm, cipher.schedule));
    REQUIRE(gcm->phase == TAKING_AAD, LIBAES_ERR_STATE);
    REQUIRE(aad_len <= MAX_AAD_LEN - gcm->aad_len, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    gcm->aad_len += aad_len;
    libaes_gcm_absorb(gcm, aad, aad_len);
    return LIBAES_OK;
}

int libaes_gcm_admit(libaes_gcm *gcm, const void *in, const void *out, size_t len,
                     enum phase direction)
{
    TRY(CHECK_CONTEXT(gcm, cipher.schedule));
    REQUIRE(gcm->phase == TAKING_AAD || gcm->phase == direction, LIBAES_ERR_STATE);
    REQUIRE(len <= MAX_LEN - gcm->len, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, len));
    if (gcm->phase == TAKING_AAD && len > 0) {
        pad_hash(gcm);
        gcm->phase = direction;
    }
    gcm->len += len;
    return LIBAES_OK;
}

int libaes_gcm_conclude(libaes_gcm *gcm, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction)
{
    TRY(CHECK_CONTEXT(gcm, cipher.schedule));
    REQUIRE(gcm->phase == TAKING_AAD || gcm->phase == direction, LIBAES_ERR_STATE);
    TRY(check_gcm_tag(tag, tag_len));
    pad_hash(gcm);
    write_block(computed, read_block(&gcm->hash.sum));
    libaes_gcm_make_tag(gcm->key, computed, &gcm->first_counter, gcm->aad_len, gcm->len);
    libaes_wipe(gcm, sizeof *gcm);
    return LIBAES_OK;
}
#endif

#if MEMBER(seal_stream)
int libaes_gcm_seal_update(libaes_gcm *gcm, const void *in, void *out, size_t len)
{
    TRY(libaes_gcm_admit(gcm, in, out, len, SEALING));
    libaes_counter_continue(&gcm->ctr, in, out, len, libaes_bulk_ctr32);
    libaes_gcm_absorb(gcm, out, len);
    return LIBAES_OK;
}

int libaes_gcm_seal_final(libaes_gcm *gcm, void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_gcm_conclude(gcm, &computed, tag, tag_len, SEALING));
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(open_stream)
int libaes_gcm_open_update(libaes_gcm *gcm, const void *in, void *out, size_t len)
{
    TRY(libaes_gcm_admit(gcm, in, out, len, OPENING));
    libaes_gcm_absorb(gcm, in, len);
    libaes_counter_continue(&gcm->ctr, in, out, len, libaes_bulk_ctr32);
    return LIBAES_OK;
}

int libaes_gcm_open_final(libaes_gcm *gcm, const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(libaes_gcm_conclude(gcm, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, NULL, 0);
}
#endif

#if MEMBER(bulk)
void libaes_gcm_key_moved(libaes_gcm *gcm, const libaes_gcm_key *key)
{
    if (gcm && key && gcm->key) {
        gcm->key = key;
        gcm->ctr.key = &key->cipher;
    }
}

int libaes_gcm_tag_final(libaes_gcm *gcm, uint8_t tag[16])
{
    libaes_block computed;
    enum phase direction = gcm && gcm->phase == OPENING ? OPENING : SEALING;
    TRY(libaes_gcm_conclude(gcm, &computed, tag, 16, direction));
    return libaes_give_tag(&computed, tag, 16);
}
#endif

#if MEMBER(other_cipher)
/* The other cipher poses as a back end, and this takes the place of the round keys. */
typedef struct other_cipher {
    libaes_other_cipher *encrypt;
    void *context;
} other_cipher;

static void encrypt_with_other(const libaes_schedule *key, const void *in, void *out)
{
    other_cipher other;
    libaes_copy(&other, key->words, sizeof other);
    other.encrypt(other.context, in, out);
}

int libaes_gcm_set_other_cipher(libaes_gcm_key *gcm, libaes_other_cipher *encrypt, void *context,
                                const libaes_ghash_impl *ghash)
{
    static const libaes_cipher back_end = {encrypt_with_other, NULL, 0};
    REQUIRE(gcm && encrypt && ghash, LIBAES_ERR_ARGUMENT);
    other_cipher other = {encrypt, context};
    libaes_copy(gcm->cipher.schedule.words, &other, sizeof other);
    gcm->cipher.schedule.cipher = &back_end;
    derive_hash_key(gcm, ghash);
    return LIBAES_OK;
}
#endif
