/* CFB: the keystream is the encryption of the latest 16 bytes of ciphertext.
   SPDX-License-Identifier: MIT

   With segments of 128 bits, decryption knows all its ciphertext and so works in batches, whereas
   encryption has to go block by block.  Segments of 8 bits or 1 cost a block of AES each. */
#include "shared/blocks.h"

#if MEMBER(init)
void libaes_cfb128_init(libaes_cfb128 *cfb, const libaes_enc_key *key, const uint8_t iv[16])
{
    if (!cfb)
        return;
    cfb->key = iv ? key : NULL;
    cfb->unused = 0;
    if (iv)
        libaes_copy_block(&cfb->feedback, iv);
}
#endif

/* Uses LEN bytes of the keystream in FEEDBACK, and leaves ciphertext in their place. */
INLINE void feed_back_bytes(libaes_cfb128 *cfb, const uint8_t *in, uint8_t *out, size_t len,
                            bool decrypt)
{
    uint8_t *feedback = cfb->feedback.byte + 16 - cfb->unused;
    cfb->unused -= len;
    for (size_t i = 0; i != len; i++) {
        uint8_t text = in[i], result = text ^ feedback[i];
        out[i] = result;
        feedback[i] = decrypt ? text : result;
    }
}

INLINE int cfb128_update(libaes_cfb128 *cfb, const uint8_t *in, uint8_t *out, size_t len,
                         bool decrypt, libaes_bulk_loop *loop)
{
    TRY(CHECK_CONTEXT(cfb, schedule));
    TRY(check_text(in, out, len));
    size_t head = smaller(len, cfb->unused);
    size_t blocks = (len - head) / 16, tail = (len - head) % 16;
    feed_back_bytes(cfb, in, out, head, decrypt);
    if (blocks > 0)
        loop(&cfb->key->schedule, cfb->feedback.word, in + head, out + head, blocks);
    if (tail > 0) {
        libaes_encrypt(cfb->key, &cfb->feedback, &cfb->feedback);
        cfb->unused = 16;
        feed_back_bytes(cfb, in + len - tail, out + len - tail, tail, decrypt);
    }
    return LIBAES_OK;
}

INLINE int cfb128_message(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len, int (*update)(libaes_cfb128 *, const void *, void *, size_t))
{
    REQUIRE(key && iv, LIBAES_ERR_ARGUMENT);
    libaes_cfb128 cfb;
    libaes_cfb128_init(&cfb, key, iv);
    TRY(update(&cfb, in, out, len));
    libaes_copy_block(iv, &cfb.feedback);
    wipe_block(&cfb.feedback);
    return LIBAES_OK;
}

#if MEMBER(encrypt_128)
static void encrypt_blocks(const libaes_schedule *key, uint32_t feedback[4], const void *in,
                           void *out, size_t blocks)
{
    DIVERT_UNALIGNED(encrypt_blocks, key, feedback, in, out, blocks);
    const void *previous = feedback;
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        crypt_block(key, previous, feedback);
        write_block((uint8_t *)out + i,
                    xor_blocks(read_block(feedback), read_block((const uint8_t *)in + i)));
        previous = (uint8_t *)out + i;
    }
    write_block(feedback, read_block(previous));
}

int libaes_cfb128_encrypt_update(libaes_cfb128 *cfb, const void *in, void *out, size_t len)
{
    return cfb128_update(cfb, in, out, len, false, encrypt_blocks);
}

int libaes_cfb128_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len)
{
    return cfb128_message(key, iv, in, out, len, libaes_cfb128_encrypt_update);
}
#endif

#if MEMBER(decrypt_128)
static void decrypt_blocks(const libaes_schedule *key, uint32_t feedback[4], const void *input,
                           void *output, size_t blocks)
{
    DIVERT_UNALIGNED(decrypt_blocks, key, feedback, input, output, blocks);
    const uint8_t *in = input;
    uint8_t *out = output;
    /* A batch of ciphertext gives the keystream of the same blocks but one later. */
    libaes_block keystream[1 + BATCH];
    size_t used = 1 + smaller(blocks, BATCH);
    crypt_block(key, feedback, &keystream[0]);
    write_block(feedback, read_block(in + 16 * (blocks - 1)));
    for (;;) {
        size_t count = smaller(blocks, BATCH);
        libaes_bulk_ecb(key, in, &keystream[1], smaller(blocks - 1, BATCH));
        for (size_t i = 0; i != count; i++, in += 16, out += 16)
            write_block(out, xor_blocks(read_block(in), read_block(&keystream[i])));
        blocks -= count;
        if (blocks == 0)
            break;
        write_block(&keystream[0], read_block(&keystream[BATCH]));
    }
    libaes_wipe(keystream, 16 * used);
}

int libaes_cfb128_decrypt_update(libaes_cfb128 *cfb, const void *in, void *out, size_t len)
{
    return cfb128_update(cfb, in, out, len, true, decrypt_blocks);
}

int libaes_cfb128_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len)
{
    return cfb128_message(key, iv, in, out, len, libaes_cfb128_decrypt_update);
}
#endif

/* One segment, in the low WIDTH bits. */
INLINE uint32_t crypt_segment(const libaes_enc_key *key, libaes_block *shifter,
                              libaes_block *keystream, uint32_t text, unsigned width, bool decrypt)
{
    libaes_encrypt(key, shifter, keystream);
    uint32_t result = text ^ keystream->byte[0] >> (8 - width);
    block b = load_aligned_block(shifter);
    store_aligned_block(shifter, (block){{b.w[0] << width | b.w[1] >> (32 - width),
                                          b.w[1] << width | b.w[2] >> (32 - width),
                                          b.w[2] << width | b.w[3] >> (32 - width),
                                          b.w[3] << width | (decrypt ? text : result)}});
    return result;
}

/* LEN bytes and then EXTRA_BITS, fewer than 8. */
INLINE int cfb_narrow(const libaes_enc_key *key, uint8_t iv[16], const uint8_t *in, uint8_t *out,
                      size_t len, unsigned extra_bits, unsigned width, bool decrypt)
{
    size_t touched = len + (extra_bits > 0);
    TRY(check_key(SCHEDULE_IN(key, schedule)));
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, touched));
    libaes_block shifter, keystream;
    libaes_copy_block(&shifter, iv);
    for (size_t i = 0; i != touched; i++) {
        unsigned spare = extra_bits == 0 || i < len ? 0 : 8 - extra_bits;
        uint32_t text = in[i], result = spare ? out[i] & ((1u << spare) - 1) : 0;
        for (unsigned shift = 8; shift != spare;) {
            shift -= width;
            uint32_t segment = text >> shift & ((1u << width) - 1);
            result |= crypt_segment(key, &shifter, &keystream, segment, width, decrypt) << shift;
        }
        out[i] = (uint8_t)result;
    }
    libaes_copy_block(iv, &shifter);
    wipe_block(&keystream);
    return LIBAES_OK;
}

#if MEMBER(encrypt_8)
int libaes_cfb8_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return cfb_narrow(key, iv, in, out, len, 0, 8, false);
}
#endif

#if MEMBER(decrypt_8)
int libaes_cfb8_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return cfb_narrow(key, iv, in, out, len, 0, 8, true);
}
#endif

#if MEMBER(encrypt_1)
static NOINLINE int encrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in,
                                 void *out, size_t len, unsigned extra_bits)
{
    return cfb_narrow(key, iv, in, out, len, extra_bits, 1, false);
}

int libaes_cfb1_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return encrypt_bits(key, iv, in, out, len, 0);
}

int libaes_cfb1_encrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t bits)
{
    return encrypt_bits(key, iv, in, out, bits / 8, bits % 8);
}
#endif

#if MEMBER(decrypt_1)
static NOINLINE int decrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in,
                                 void *out, size_t len, unsigned extra_bits)
{
    return cfb_narrow(key, iv, in, out, len, extra_bits, 1, true);
}

int libaes_cfb1_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                        size_t len)
{
    return decrypt_bits(key, iv, in, out, len, 0);
}

int libaes_cfb1_decrypt_bits(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                             size_t bits)
{
    return decrypt_bits(key, iv, in, out, bits / 8, bits % 8);
}
#endif
