/* GCM: CTR with a 32-bit counter, and a tag from GHASH.  SPDX-License-Identifier: MIT

   The hash key is the encryption of zero.  The IV gives a first counter, J0, whose encryption masks
   the tag, and the message starts at the next counter.  The hash takes the AAD and the ciphertext,
   each padded to whole blocks, and then their two lengths.

   The one-shot calls keep no context, which saves time on short packets. */
#undef LIBAES_SMALL
#define LIBAES_SMALL (MEMBER(small_seal) || MEMBER(small_open))

#include "packet_hash.h"
#include "shared/keystream.h"
#include <libaes/bulk.h>

#define MAX_LEN ((UINT64_C(1) << 36) - 32)
#define MAX_AAD_LEN ((UINT64_C(1) << 61) - 1)

/* For a hash that has none of its own.  It takes only packets. */
packet_hash libaes_gcm_hash;

INLINE packet_hash *hash_of(const libaes_gcm_key *key)
{
    bool has_own = !LIBAES_SMALL && LIKELY(has_packet_hash(&key->hash));
    return has_own ? kept_packet_hash(&key->hash) : libaes_gcm_hash;
}

/* H waits in the key itself, among terms that a hash writes only after it has read H. */
INLINE int derive_hash_key(libaes_gcm_key *gcm, const libaes_ghash_impl *ghash)
{
    uint32_t *h = &gcm->hash.terms[8];
    clear_block(h);
    libaes_encrypt(&gcm->cipher, h, h);
    libaes_ghash_set_key_with(&gcm->hash, h, ghash);
    return libaes_wipe_dead_stack();
}

#if MEMBER(key)
int libaes_gcm_set_key_with(libaes_gcm_key *gcm, const void *key, size_t key_len,
                            libaes_enc_key_setter *set_key, const libaes_ghash_impl *ghash)
{
    REQUIRE(gcm && present(key, key_len) && set_key && ghash, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&gcm->cipher, key, key_len));
    return derive_hash_key(gcm, ghash);
}
#endif

#if MEMBER(hash)
void libaes_gcm_hash(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *aad,
                     size_t aad_len, const uint8_t *text, size_t len)
{
    libaes_block padded, lengths;
    clear_block(state);
    store_lengths(&lengths, aad_len, len);
    /* The text, and then the lengths, move up to take the place of the AAD. */
    NO_UNROLL
    for (int part = 0; part < 3; part++) {
        size_t tail = aad_len % 16;
        libaes_ghash_update(key, state, aad, aad_len / 16);
        if (tail > 0) {
            clear_block(&padded);
            libaes_copy_bytes(&padded, aad + aad_len - tail, tail);
            libaes_ghash_update(key, state, &padded, 1);
        }
        aad = text, aad_len = len;
        text = lengths.byte, len = 16;
    }
}
#endif

/* Sets COUNTER to J0. */
INLINE void first_counter(const libaes_gcm_key *key, packet_hash *hash, libaes_block *counter,
                          const void *iv, size_t iv_len)
{
    if (UNLIKELY(iv_len != 12)) {
        hash(&key->hash, &counter->hash, NULL, 0, iv, iv_len);
        return;
    }
    store_aligned_word(counter, 3, 1);
    if (!LIBAES_SMALL && LIKELY(is_aligned(iv))) {
        UNROLL
        for (int i = 0; i < 3; i++)
            counter->word[i] = ((const aligned_word *)iv)[i];
    } else {
        libaes_copy_bytes(counter, iv, 12);
    }
}

/* A counter that was hashed from the IV would give away the hash key. */
INLINE void wipe_counter(libaes_block *counter, size_t iv_len)
{
    if (LIBAES_SMALL || UNLIKELY(iv_len != 12))
        wipe_block(counter);
}

INLINE int check_gcm_iv(const void *iv, size_t iv_len)
{
    return check_nonce(iv, iv_len > 0 && at_most(iv_len, MAX_AAD_LEN));
}

INLINE int check_gcm_tag(const void *tag, size_t tag_len)
{
    const uint32_t legal = 0x1F << 12 | 1 << 8 | 1 << 4;
    return check_tag(tag, (!LIBAES_SMALL && LIKELY(tag_len == 16)) ||
                              (tag_len <= 16 && (legal >> tag_len & 1)));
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

#if MEMBER(seal) || MEMBER(small_seal)
int libaes_gcm_seal(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    const libaes_schedule *cipher = &key->cipher.schedule;
    libaes_ctr_loop *ctr32 = ctr32_loop(cipher);
    packet_hash *hash = hash_of(key);
    libaes_block counter, sum;
    first_counter(key, hash, &counter, iv, iv_len);
    uint32_t first = load_aligned_word(&counter, 3);
    store_aligned_word(&counter, 3, first + 1);
    ctr32(cipher, counter.word, in, out, len);
    hash(&key->hash, &sum.hash, aad, aad_len, out, len);
    store_aligned_word(&counter, 3, first);
    if (LIBAES_SMALL || LIKELY(is_aligned(tag))) {
        ctr32(cipher, counter.word, &sum, tag, tag_len);
    } else {
        ctr32(cipher, counter.word, &sum, &sum, 16);
        libaes_copy_bytes(tag, &sum, tag_len);
    }
    wipe_block(&sum);
    HIDE(iv_len); /* or the compiler makes a second copy of all this for a long IV */
    wipe_counter(&counter, iv_len);
    return LIBAES_OK;
}
#endif

#if MEMBER(open) || MEMBER(small_open)
int libaes_gcm_open(const libaes_gcm_key *key, const void *iv, size_t iv_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    TRY(check_gcm_message(key, iv, iv_len, aad, aad_len, in, out, len, tag, tag_len));
    const libaes_schedule *cipher = &key->cipher.schedule;
    libaes_ctr_loop *ctr32 = ctr32_loop(cipher);
    packet_hash *hash = hash_of(key);
    libaes_block counter, sum;
    first_counter(key, hash, &counter, iv, iv_len);
    hash(&key->hash, &sum.hash, aad, aad_len, in, len);
    ctr32(cipher, counter.word, &sum, &sum, 16);
    int status = (LIBAES_SMALL ? libaes_match_tag : match_tag_inline)(&sum, tag, tag_len, out, len);
    if (LIKELY(status == LIBAES_OK))
        ctr32(cipher, counter.word, in, out, len);
    wipe_counter(&counter, iv_len);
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
    first_counter(key, hash_of(key), &gcm->first_counter, iv, iv_len);
    start_counter(&gcm->ctr, &key->cipher, &gcm->first_counter);
    store_aligned_word(&gcm->ctr.counter, 3, load_aligned_word(&gcm->first_counter, 3) + 1);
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
    store_lengths(computed, gcm->aad_len, gcm->len);
    mac_blocks(&gcm->key->hash, &gcm->hash.sum, computed, 1);
    libaes_encrypt(&gcm->key->cipher, &gcm->first_counter, computed);
    xor_into(computed, &gcm->hash.sum);
    libaes_wipe(gcm, sizeof *gcm);
    return LIBAES_OK;
}
#endif

#if MEMBER(seal_stream)
int libaes_gcm_seal_update(libaes_gcm *gcm, const void *in, void *out, size_t len)
{
    TRY(libaes_gcm_admit(gcm, in, out, len, SEALING));
    libaes_counter_continue(&gcm->ctr, in, out, len, ctr32_loop(&gcm->key->cipher.schedule));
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
    libaes_counter_continue(&gcm->ctr, in, out, len, ctr32_loop(&gcm->key->cipher.schedule));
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
    return derive_hash_key(gcm, ghash);
}
#endif
