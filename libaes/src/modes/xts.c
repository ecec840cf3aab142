/* XTS: each block is XORed with a mask, goes through the cipher, and is XORed with the mask again.
   SPDX-License-Identifier: MIT

   The first mask is the encryption of the tweak under a second key, and each other is the one
   before it doubled in GF(2^128).  A last, partial block steals ciphertext from the one before. */
#include "shared/stream.h"
#include <libaes/bulk.h>

/* The state is the mask of the next block. */
libaes_bulk_loop libaes_xts_loop;

/* The last BITS of a data unit, at least 128.  The direction only orders the last two masks. */
void libaes_xts_finish(const libaes_schedule *, libaes_block *mask, const void *in, void *out,
                       size_t bits, bool decrypt);

/* A whole data unit, with the checks. */
int libaes_xts_message(const libaes_schedule *, const libaes_enc_key *tweak_key,
                       const uint8_t tweak[16], const void *in, void *out, size_t bits,
                       bool decrypt);

#if MEMBER(enc_key)
int libaes_xts_set_enc_key_with(libaes_xts_enc_key *xts, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_key)
{
    size_t half = key_len / 2;
    REQUIRE(key_len == 32 || key_len == 64, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(xts && key && set_key, LIBAES_ERR_ARGUMENT);
    REQUIRE(!libaes_equal(key, (const uint8_t *)key + half, half), LIBAES_ERR_WEAK_KEY);
    TRY(set_key(&xts->data, key, half));
    return set_key(&xts->tweak, (const uint8_t *)key + half, half);
}
#endif

#if MEMBER(dec_key)
int libaes_xts_set_dec_key_with(libaes_xts_dec_key *xts, const void *key, size_t key_len,
                                libaes_enc_key_setter *set_enc_key,
                                libaes_dec_key_setter *set_dec_key)
{
    size_t half = key_len / 2;
    REQUIRE(key_len == 32 || key_len == 64, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(xts && key && set_enc_key && set_dec_key, LIBAES_ERR_ARGUMENT);
    TRY(set_dec_key(&xts->data, key, half));
    return set_enc_key(&xts->tweak, (const uint8_t *)key + half, half);
}
#endif

#if MEMBER(core)
/* Doubles a mask, a little-endian number, as it lies in memory: SPARC cannot swap bytes. */
INLINE block next_mask(block b)
{
    const uint32_t top_bits = LITTLE_ENDIAN_CPU ? 0x80000000 : 0x80808080;
    uint32_t overflow = mask_of((LITTLE_ENDIAN_CPU ? b.w[3] : b.w[3] << 24) >> 31);
    uint32_t carry = overflow & big_endian(0x87000000);
    UNROLL
    for (int i = 0; i < 4; i++) {
        uint32_t tops = opaque(b.w[i] & top_bits);
        b.w[i] = (LITTLE_ENDIAN_CPU ? b.w[i] << 1 : (b.w[i] ^ tops) << 1 | tops >> 15) ^ carry;
        carry = LITTLE_ENDIAN_CPU ? tops >> 31 : tops << 17;
    }
    return b;
}

void libaes_xts_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    DIVERT_UNALIGNED(libaes_xts_loop, key, state, in, out, blocks);
    libaes_block masks[MASKED_BATCH];
    block mask = read_block(state);
    for (size_t done = 0; done < blocks; done += MASKED_BATCH) {
        size_t count = smaller(blocks - done, MASKED_BATCH);
        for (size_t i = 0; i != count; i++) {
            write_block(&masks[i], mask);
            mask = next_mask(mask);
        }
        libaes_masked_ecb(key, masks, (const uint8_t *)in + 16 * done, (uint8_t *)out + 16 * done,
                          count);
    }
    write_block(state, mask);
    for (size_t i = 0; i != smaller(blocks, MASKED_BATCH); i++)
        wipe_block(&masks[i]);
}

/* The first BITS of TEXT go to OUT, and those of IN take their place. */
static void steal(libaes_block *text, const uint8_t *in, uint8_t *out, size_t bits)
{
    for (size_t i = 0; 8 * i < bits; i++) {
        uint8_t kept = bits - 8 * i < 8 ? (uint8_t)(0xFF >> (bits - 8 * i)) : 0, given = in[i];
        out[i] = (uint8_t)((text->byte[i] & ~kept) | (kept ? out[i] & kept : 0));
        text->byte[i] = (uint8_t)((text->byte[i] & kept) | (given & ~kept));
    }
}

void libaes_xts_finish(const libaes_schedule *key, libaes_block *mask, const void *input,
                       void *output, size_t bits, bool decrypt)
{
    size_t extra_bits = bits % 128, plain = bits / 128 - (extra_bits > 0);
    if (plain > 0)
        libaes_xts_loop(key, mask->word, input, output, plain);
    if (extra_bits == 0)
        return;

    const uint8_t *in = (const uint8_t *)input + 16 * plain;
    uint8_t *out = (uint8_t *)output + 16 * plain;
    libaes_block text, later;
    write_block(&later, next_mask(read_block(mask)));
    libaes_copy_block(&text, in);
    libaes_masked_ecb(key, decrypt ? &later : mask, &text, &text, 1);
    steal(&text, in + 16, out + 16, extra_bits);
    libaes_masked_ecb(key, decrypt ? mask : &later, &text, &text, 1);
    libaes_copy_block(out, &text);
    wipe_block(&text);
    wipe_block(&later);
}

int libaes_xts_message(const libaes_schedule *key, const libaes_enc_key *tweak_key,
                       const uint8_t tweak[16], const void *in, void *out, size_t bits,
                       bool decrypt)
{
    REQUIRE(tweak, LIBAES_ERR_ARGUMENT);
    REQUIRE(bits >= 128 && bits <= 8 * LIBAES_XTS_MAX_LEN, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, (bits + 7) / 8));
    libaes_block mask;
    libaes_encrypt(tweak_key, tweak, &mask);
    libaes_xts_finish(key, &mask, in, out, bits, decrypt);
    wipe_block(&mask);
    return LIBAES_OK;
}
#endif

/* A length that is too long stays so. */
INLINE size_t bits_in(size_t len)
{
    return len <= LIBAES_XTS_MAX_LEN ? 8 * len : SIZE_MAX;
}

#if MEMBER(encrypt)
int libaes_xts_encrypt(const libaes_xts_enc_key *key, const uint8_t tweak[16], const void *in,
                       void *out, size_t len)
{
    return libaes_xts_encrypt_bits(key, tweak, in, out, bits_in(len));
}

int libaes_xts_encrypt_bits(const libaes_xts_enc_key *key, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits)
{
    TRY(check_key(SCHEDULE_IN(key, data.schedule)));
    return libaes_xts_message(&key->data.schedule, &key->tweak, tweak, in, out, bits, false);
}
#endif

#if MEMBER(decrypt)
int libaes_xts_decrypt(const libaes_xts_dec_key *key, const uint8_t tweak[16], const void *in,
                       void *out, size_t len)
{
    return libaes_xts_decrypt_bits(key, tweak, in, out, bits_in(len));
}

int libaes_xts_decrypt_bits(const libaes_xts_dec_key *key, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits)
{
    TRY(check_key(SCHEDULE_IN(key, data.schedule)));
    return libaes_xts_message(&key->data.schedule, &key->tweak, tweak, in, out, bits, true);
}
#endif

#if MEMBER(two_keys)
int libaes_xts_encrypt_with(const libaes_enc_key *key, const libaes_enc_key *tweak_key,
                            const uint8_t tweak[16], const void *in, void *out, size_t len)
{
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    TRY(check_key(SCHEDULE_IN(tweak_key, schedule)));
    return libaes_xts_message(&key->schedule, tweak_key, tweak, in, out, bits_in(len), false);
}

int libaes_xts_decrypt_with(const libaes_dec_key *key, const libaes_enc_key *tweak_key,
                            const uint8_t tweak[16], const void *in, void *out, size_t len)
{
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    TRY(check_key(SCHEDULE_IN(tweak_key, schedule)));
    return libaes_xts_message(&key->schedule, tweak_key, tweak, in, out, bits_in(len), true);
}
#endif

INLINE int finish_stream(libaes_stream *stream, void *out, size_t out_size, size_t *out_len,
                         bool decrypt)
{
    size_t len = stream->backlog.len;
    REQUIRE(len >= 16, LIBAES_ERR_LENGTH);
    REQUIRE(len <= out_size, LIBAES_ERR_OUT_SIZE);
    libaes_xts_finish(stream->key, &stream->chain, stream->backlog.block, out, 8 * len, decrypt);
    *out_len = len;
    return LIBAES_OK;
}

#if MEMBER(encrypt_stream)
static int finish_encryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_stream(stream, out, out_size, out_len, false);
}

int libaes_xts_encrypt_init(libaes_stream *stream, const libaes_xts_enc_key *key,
                            const uint8_t tweak[16])
{
    static const struct libaes_stream_mode mode = {libaes_xts_loop, finish_encryption,
                                                   LIBAES_XTS_MAX_LEN};
    REQUIRE(tweak, LIBAES_ERR_ARGUMENT);
    TRY(libaes_stream_start(stream, &mode, SCHEDULE_IN(key, data.schedule), tweak,
                            LIBAES_NO_PADDING, RESERVE_FOR_XTS));
    libaes_encrypt(&key->tweak, &stream->chain, &stream->chain);
    return LIBAES_OK;
}
#endif

#if MEMBER(decrypt_stream)
static int finish_decryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_stream(stream, out, out_size, out_len, true);
}

int libaes_xts_decrypt_init(libaes_stream *stream, const libaes_xts_dec_key *key,
                            const uint8_t tweak[16])
{
    static const struct libaes_stream_mode mode = {libaes_xts_loop, finish_decryption,
                                                   LIBAES_XTS_MAX_LEN};
    REQUIRE(tweak, LIBAES_ERR_ARGUMENT);
    TRY(libaes_stream_start(stream, &mode, SCHEDULE_IN(key, data.schedule), tweak,
                            LIBAES_NO_PADDING, RESERVE_FOR_XTS));
    libaes_encrypt(&key->tweak, &stream->chain, &stream->chain);
    return LIBAES_OK;
}
#endif
