/* CBC: each block of plaintext is XORed with the ciphertext before it.  SPDX-License-Identifier:
   MIT

   The whole blocks go to the back end's loop, which keeps the chain in registers.  What is here
   differs only in how a message ends: on a whole block, with padding, or by ciphertext stealing. */
#include "shared/pkcs7.h"
#include "shared/stream.h"

INLINE int cbc_message(const libaes_schedule *key, uint8_t iv[16], const void *in, void *out,
                       size_t len, libaes_bulk_loop *loop)
{
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_whole_blocks(key, in, out, len));
    if (!serves_as_state(iv, in, out, len))
        return libaes_run_on_iv_copy(key, iv, in, out, len / 16, loop);
    libaes_bulk_loop *own = BULK_LOOP(key, cbc);
    (LIKELY(own) && LIKELY(len > 0) ? own : loop)(key, (uint32_t *)(void *)iv, in, out, len / 16);
    return LIBAES_OK;
}

#if MEMBER(encrypt)
int libaes_cbc_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return cbc_message(SCHEDULE_IN(key, schedule), iv, in, out, len, libaes_bulk_cbc_encrypt);
}
#endif

#if MEMBER(decrypt)
int libaes_cbc_decrypt(const libaes_dec_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return cbc_message(SCHEDULE_IN(key, schedule), iv, in, out, len, libaes_bulk_cbc_decrypt);
}
#endif

#if MEMBER(pkcs7_encrypt)
int libaes_cbc_pkcs7_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len)
{
    return libaes_pkcs7_encrypt(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len,
                                libaes_bulk_cbc_encrypt);
}
#endif

#if MEMBER(pkcs7_decrypt)
int libaes_cbc_pkcs7_decrypt(const libaes_dec_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t len, size_t out_size, size_t *out_len)
{
    return libaes_pkcs7_decrypt(SCHEDULE_IN(key, schedule), iv, in, out, len, out_size, out_len,
                                libaes_bulk_cbc_decrypt);
}
#endif

INLINE bool is_stealing(libaes_padding padding)
{
    return padding == LIBAES_CS1 || padding == LIBAES_CS2 || padding == LIBAES_CS3;
}

/* Where ciphertext stealing puts the last two blocks of a message of more than one. */
typedef struct stolen_ending {
    size_t start;     /* of the two */
    size_t short_len; /* 1 to 16 bytes: the last plaintext, and the ciphertext before the last */
    size_t short_at, last_at;
} stolen_ending;

INLINE stolen_ending find_ending(libaes_padding variant, size_t len)
{
    size_t short_len = (len - 1) % 16 + 1, start = len - short_len - 16;
    bool swapped = variant == LIBAES_CS3 || (variant == LIBAES_CS2 && short_len < 16);
    return (stolen_ending){start, short_len, swapped ? start + 16 : start,
                           swapped ? start : start + short_len};
}

INLINE int check_stealing(const libaes_schedule *key, libaes_padding variant, const uint8_t *iv,
                          const void *in, const void *out, size_t len)
{
    TRY(check_key(key));
    REQUIRE(iv && is_stealing(variant), LIBAES_ERR_ARGUMENT);
    REQUIRE(len >= 16, LIBAES_ERR_LENGTH);
    return check_text(in, out, len);
}

#if MEMBER(cs_encrypt)
int libaes_cbc_cs_encrypt(const libaes_enc_key *key, libaes_padding variant, uint8_t iv[16],
                          const void *input, void *output, size_t len)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    TRY(check_stealing(SCHEDULE_IN(key, schedule), variant, iv, in, out, len));
    if (len == 16)
        return libaes_cbc_encrypt(key, iv, in, out, len);

    stolen_ending ending = find_ending(variant, len);
    libaes_block chain, pair[2];
    libaes_copy_block(&chain, iv);
    libaes_copy_block(&pair[0], in + ending.start);
    libaes_pad_block(&pair[1], in + ending.start + 16, ending.short_len);
    libaes_bulk_cbc_encrypt(&key->schedule, chain.word, in, out, ending.start / 16);
    libaes_bulk_cbc_encrypt(&key->schedule, chain.word, pair, pair, 2);
    libaes_copy_bytes(out + ending.short_at, &pair[0], ending.short_len);
    libaes_copy_block(out + ending.last_at, &pair[1]);
    libaes_copy_block(iv, &chain);
    return LIBAES_OK;
}
#endif

#if MEMBER(cs_decrypt)
int libaes_cbc_cs_decrypt(const libaes_dec_key *key, libaes_padding variant, uint8_t iv[16],
                          const void *input, void *output, size_t len)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    TRY(check_stealing(SCHEDULE_IN(key, schedule), variant, iv, in, out, len));
    if (len == 16)
        return libaes_cbc_decrypt(key, iv, in, out, len);

    stolen_ending ending = find_ending(variant, len);
    libaes_block chain, last, decrypted, previous;
    libaes_copy_block(&chain, iv);
    libaes_copy_block(&last, in + ending.last_at);
    /* The last plaintext was padded with zeros, so the stolen bytes show through. */
    libaes_decrypt(key, &last, &decrypted);
    write_block(&previous, read_block(&decrypted));
    libaes_copy_bytes(&previous, in + ending.short_at, ending.short_len);

    libaes_bulk_cbc_decrypt(&key->schedule, chain.word, in, out, ending.start / 16);
    libaes_bulk_cbc_decrypt(&key->schedule, chain.word, &previous, out + ending.start, 1);
    libaes_xor(out + ending.start + 16, &decrypted, &previous, ending.short_len);
    libaes_copy_block(iv, &last);
    wipe_block(&decrypted);
    return LIBAES_OK;
}
#endif

INLINE int start_stream(libaes_stream *stream, const struct libaes_stream_mode *mode,
                        const libaes_schedule *key, const uint8_t iv[16], libaes_padding padding,
                        bool decrypt)
{
    REQUIRE(padding == LIBAES_NO_PADDING || padding == LIBAES_PKCS7 || is_stealing(padding),
            LIBAES_ERR_ARGUMENT);
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    size_t reserve = is_stealing(padding)                 ? RESERVE_FOR_STEALING
                     : decrypt && padding == LIBAES_PKCS7 ? RESERVE_FOR_UNPADDING
                                                          : 0;
    return libaes_stream_start(stream, mode, key, iv, padding, reserve);
}

/* DECRYPT is a constant, so each direction links only its own. */
INLINE int finish_stream(libaes_stream *stream, void *out, size_t out_size, size_t *out_len,
                         bool decrypt)
{
    /* The keys of both directions are a schedule and nothing more. */
    const libaes_enc_key *enc = (const libaes_enc_key *)stream->key;
    const libaes_dec_key *dec = (const libaes_dec_key *)stream->key;
    const libaes_block *rest = stream->backlog.block;
    uint8_t *iv = stream->chain.byte;
    size_t len = stream->backlog.len;
    if (stream->padding == LIBAES_NO_PADDING)
        return finish_unpadded(stream, out_len);
    if (stream->padding == LIBAES_PKCS7)
        return decrypt ? libaes_cbc_pkcs7_decrypt(dec, iv, rest, out, len, out_size, out_len)
                       : libaes_cbc_pkcs7_encrypt(enc, iv, rest, out, len, out_size, out_len);
    REQUIRE(len <= out_size, LIBAES_ERR_OUT_SIZE);
    TRY(decrypt ? libaes_cbc_cs_decrypt(dec, stream->padding, iv, rest, out, len)
                : libaes_cbc_cs_encrypt(enc, stream->padding, iv, rest, out, len));
    *out_len = len;
    return LIBAES_OK;
}

#if MEMBER(encrypt_stream)
static int finish_encryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_stream(stream, out, out_size, out_len, false);
}

int libaes_cbc_encrypt_init(libaes_stream *stream, const libaes_enc_key *key, const uint8_t iv[16],
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_bulk_cbc_encrypt, finish_encryption, 0};
    return start_stream(stream, &mode, SCHEDULE_IN(key, schedule), iv, padding, false);
}
#endif

#if MEMBER(decrypt_stream)
static int finish_decryption(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_stream(stream, out, out_size, out_len, true);
}

int libaes_cbc_decrypt_init(libaes_stream *stream, const libaes_dec_key *key, const uint8_t iv[16],
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_bulk_cbc_decrypt, finish_decryption, 0};
    return start_stream(stream, &mode, SCHEDULE_IN(key, schedule), iv, padding, true);
}
#endif
