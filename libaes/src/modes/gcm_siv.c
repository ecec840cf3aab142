/* GCM-SIV: the tag comes first, from POLYVAL of the plaintext, and then serves as the counter.
   SPDX-License-Identifier: MIT

   Every nonce has a hash key and a cipher key of its own, which the master key derives. */
#include "shared/keystream.h"

#define MAX_LEN (UINT64_C(1) << 36)

/* The keys of one nonce, and the hash so far. */
typedef struct gcm_siv_message {
    libaes_enc_key cipher;
    libaes_ghash_key polyval;
    libaes_block nonce, sum;
    size_t aad_len;
} gcm_siv_message;

/* Checks a call's arguments and, if it may go on, derives the keys and hashes the AAD. */
int libaes_gcm_siv_start(gcm_siv_message *, const libaes_gcm_siv_key *, const void *nonce,
                         size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                         const void *out, size_t len, const void *tag, size_t tag_len);

void libaes_gcm_siv_make_tag(gcm_siv_message *, libaes_block *tag, const void *text, size_t len);

void libaes_gcm_siv_crypt(const gcm_siv_message *, const void *tag, const void *in, void *out,
                          size_t len);

#if MEMBER(core)
int libaes_gcm_siv_set_key_with(libaes_gcm_siv_key *siv, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_key, const libaes_ghash_impl *polyval)
{
    REQUIRE(key_len == 16 || key_len == 32, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(siv && key && set_key && polyval, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&siv->master, key, key_len));
    siv->key_len = key_len;
    siv->set_cipher_key = set_key;
    siv->polyval = polyval;
    return LIBAES_OK;
}

/* Between a word as it lies in memory and its little-endian value, either way. */
INLINE uint32_t little_endian(uint32_t word)
{
    if (LITTLE_ENDIAN_CPU)
        return word;
    /* On SPARC the builtin is a call to libgcc, and so is anything that GCC recognises as it. */
    word = opaque(rotate_left(word, 16));
    return (word >> 8 & 0x00FF00FF) | (word & 0x00FF00FF) << 8;
}

/* Each block gives 8 bytes: 16 for POLYVAL, and then the key of the cipher. */
static int derive_keys(gcm_siv_message *message, const libaes_gcm_siv_key *key)
{
    libaes_block blocks[6];
    uint32_t halves[12];
    const uint32_t *nonce = message->nonce.word;
    size_t count = 2 + key->key_len / 8;
    for (uint32_t i = 0; i != count; i++)
        write_block(&blocks[i], (block){{big_endian(i << 24), nonce[0], nonce[1], nonce[2]}});
    libaes_bulk_ecb(&key->master.schedule, blocks, blocks, count);
    for (size_t i = 0; i != count; i++) {
        halves[2 * i] = blocks[i].word[0];
        halves[2 * i + 1] = blocks[i].word[1];
        wipe_block(&blocks[i]);
    }
    libaes_ghash_set_key_with(&message->polyval, halves, key->polyval);
    int status = key->set_cipher_key(&message->cipher, halves + 4, key->key_len);
    libaes_wipe(halves, 8 * count);
    return status;
}

int libaes_gcm_siv_start(gcm_siv_message *message, const libaes_gcm_siv_key *key, const void *nonce,
                         size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                         const void *out, size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, master.schedule)));
    TRY(check_nonce(nonce, nonce_len == 12));
    TRY(check_tag(tag, tag_len == 16));
    REQUIRE(at_most(aad_len, MAX_LEN), LIBAES_ERR_AAD_LENGTH);
    REQUIRE(at_most(len, MAX_LEN), LIBAES_ERR_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, len));

    libaes_pad_block(&message->nonce, nonce, 12);
    TRY(derive_keys(message, key));
    clear_block(&message->sum);
    libaes_hash_padded(&message->polyval, &message->sum, aad, aad_len);
    message->aad_len = aad_len;
    return LIBAES_OK;
}

void libaes_gcm_siv_make_tag(gcm_siv_message *message, libaes_block *tag, const void *text,
                             size_t len)
{
    libaes_block bits, *sum = &message->sum;
    write_block(&bits,
                (block){{little_endian((uint32_t)message->aad_len << 3),
                         little_endian((uint32_t)(message->aad_len >> 29)),
                         little_endian((uint32_t)len << 3), little_endian((uint32_t)(len >> 29))}});
    libaes_hash_padded(&message->polyval, sum, text, len);
    libaes_ghash_update(&message->polyval, &sum->hash, &bits, 1);
    xor_into(sum, &message->nonce);
    sum->byte[15] &= 0x7F;
    libaes_encrypt(&message->cipher, sum, tag);
}

/* The counter is the first word, and little-endian. */
static void crypt_blocks(const libaes_schedule *key, uint32_t counter[4], const void *input,
                         void *output, size_t blocks)
{
    DIVERT_UNALIGNED(crypt_blocks, key, counter, input, output, blocks);
    const uint8_t *in = input;
    uint8_t *out = output;
    libaes_block keystream[BATCH];
    block next = read_block(counter);
    uint32_t number = little_endian(next.w[0]);
    for (size_t done = 0; done < blocks; done += BATCH) {
        size_t count = smaller(blocks - done, BATCH);
        for (size_t i = 0; i != count; i++) {
            write_block(&keystream[i], next);
            next.w[0] = little_endian(number = opaque(number + 1)); /* not the loop's counter */
        }
        libaes_bulk_ecb(key, keystream, keystream, count);
        for (size_t i = 0; i != count; i++, in += 16, out += 16)
            write_block(out, xor_blocks(read_block(in), read_block(&keystream[i])));
    }
    counter[0] = next.w[0];
    for (size_t i = 0; i != smaller(blocks, BATCH); i++)
        wipe_block(&keystream[i]);
}

void libaes_gcm_siv_crypt(const gcm_siv_message *message, const void *tag, const void *in,
                          void *out, size_t len)
{
    libaes_block counter;
    libaes_copy_block(&counter, tag);
    counter.byte[15] |= 0x80;
    libaes_keystream_once(&message->cipher.schedule, &counter, in, out, len, crypt_blocks);
}
#endif

#if MEMBER(seal)
int libaes_gcm_siv_seal(const libaes_gcm_siv_key *key, const void *nonce, size_t nonce_len,
                        const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                        void *tag, size_t tag_len)
{
    gcm_siv_message message;
    libaes_block computed;
    TRY(libaes_gcm_siv_start(&message, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                             tag_len));
    libaes_gcm_siv_make_tag(&message, &computed, in, len);
    libaes_gcm_siv_crypt(&message, &computed, in, out, len);
    libaes_wipe(&message, sizeof message);
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(open)
int libaes_gcm_siv_open(const libaes_gcm_siv_key *key, const void *nonce, size_t nonce_len,
                        const void *aad, size_t aad_len, const void *in, void *out, size_t len,
                        const void *tag, size_t tag_len)
{
    gcm_siv_message message;
    libaes_block computed;
    TRY(libaes_gcm_siv_start(&message, key, nonce, nonce_len, aad, aad_len, in, out, len, tag,
                             tag_len));
    libaes_gcm_siv_crypt(&message, tag, in, out, len);
    libaes_gcm_siv_make_tag(&message, &computed, out, len);
    libaes_wipe(&message, sizeof message);
    return libaes_match_tag(&computed, tag, tag_len, out, len);
}
#endif
