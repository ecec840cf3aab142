/* The modes that only encrypt, as jobs. */
#include "job.h"

#define WITH_ENC_KEY(j)                                                                            \
    LEAST_ALIGNED(libaes_enc_key, enc);                                                            \
    TRY(j->backend->enc(enc, j->key, j->key_len))

#define WITH_BOTH_KEYS(j)                                                                          \
    LEAST_ALIGNED(libaes_enc_key, enc);                                                            \
    LEAST_ALIGNED(libaes_dec_key, dec);                                                            \
    TRY(j->decrypt ? j->backend->dec(dec, j->key, j->key_len)                                      \
                   : j->backend->enc(enc, j->key, j->key_len))

#define WITH_XTS_KEYS(j)                                                                           \
    LEAST_ALIGNED(libaes_xts_enc_key, enc);                                                        \
    LEAST_ALIGNED(libaes_xts_dec_key, dec);                                                        \
    TRY(j->decrypt ? libaes_xts_set_dec_key_with(dec, j->key, j->key_len, j->backend->enc,         \
                                                 j->backend->dec)                                  \
                   : libaes_xts_set_enc_key_with(enc, j->key, j->key_len, j->backend->enc))

/* libaes_MODE_decryptSUFFIX with DECRYPTION_KEY, or its twin with `enc`. */
#define EITHER(mode, suffix, decryption_key, ...)                                                  \
    (j->decrypt ? libaes_##mode##_decrypt##suffix(decryption_key, __VA_ARGS__)                     \
                : libaes_##mode##_encrypt##suffix(enc, __VA_ARGS__))

UPDATE(update_stream)
{
    return libaes_stream_update(context, in, out, len, out_size, out_len);
}

static int run_stream(job *j, libaes_stream *stream)
{
    size_t written = 0;
    TRY(feed_pieces(j, update_stream, stream));
    int status =
        libaes_stream_final(stream, AT(j->out, j->out_len), j->out_size - j->out_len, &written);
    j->out_len += written;
    return status;
}

static int ecb(job *j)
{
    WITH_BOTH_KEYS(j);
    if (j->variant == LIBAES_PKCS7)
        return EITHER(ecb_pkcs7, , dec, j->in, j->out, j->len, j->out_size, &j->out_len);
    return EITHER(ecb, , dec, j->in, j->out, j->len);
}

static int ecb_stream(job *j)
{
    WITH_BOTH_KEYS(j);
    LEAST_ALIGNED(libaes_stream, stream);
    TRY(j->decrypt ? libaes_ecb_decrypt_init(stream, dec, j->variant)
                   : libaes_ecb_encrypt_init(stream, enc, j->variant));
    return run_stream(j, stream);
}

static int cbc(job *j)
{
    WITH_BOTH_KEYS(j);
    if (j->variant == LIBAES_NO_PADDING)
        return EITHER(cbc, , dec, j->iv, j->in, j->out, j->len);
    if (j->variant == LIBAES_PKCS7)
        return EITHER(cbc_pkcs7, , dec, j->iv, j->in, j->out, j->len, j->out_size, &j->out_len);
    return EITHER(cbc_cs, , dec, j->variant, j->iv, j->in, j->out, j->len);
}

static int cbc_stream(job *j)
{
    WITH_BOTH_KEYS(j);
    LEAST_ALIGNED(libaes_stream, stream);
    TRY(j->decrypt ? libaes_cbc_decrypt_init(stream, dec, j->iv, j->variant)
                   : libaes_cbc_encrypt_init(stream, enc, j->iv, j->variant));
    return run_stream(j, stream);
}

static int xts(job *j)
{
    WITH_XTS_KEYS(j);
    if (j->bits != 8 * j->len)
        return EITHER(xts, _bits, dec, j->iv, j->in, j->out, j->bits);
    return EITHER(xts, , dec, j->iv, j->in, j->out, j->len);
}

static int xts_stream(job *j)
{
    WITH_XTS_KEYS(j);
    LEAST_ALIGNED(libaes_stream, stream);
    TRY(j->decrypt ? libaes_xts_decrypt_init(stream, dec, j->iv)
                   : libaes_xts_encrypt_init(stream, enc, j->iv));
    return run_stream(j, stream);
}

#define ONE_SHOT(name)                                                                             \
    static int name(job *j)                                                                        \
    {                                                                                              \
        WITH_ENC_KEY(j);                                                                           \
        return EITHER(name, , enc, j->iv, j->in, j->out, j->len);                                  \
    }
ONE_SHOT(ctr)
ONE_SHOT(ofb)
ONE_SHOT(cfb128)
ONE_SHOT(cfb8)
ONE_SHOT(cfb1)

static int cfb1_bits(job *j)
{
    WITH_ENC_KEY(j);
    return EITHER(cfb1, _bits, enc, j->iv, j->in, j->out, j->bits);
}

#define STREAM(name, call)                                                                         \
    UPDATE(update_##name)                                                                          \
    {                                                                                              \
        return call(context, in, out, len);                                                        \
    }                                                                                              \
    static int name##_stream(job *j)                                                               \
    {                                                                                              \
        WITH_ENC_KEY(j);                                                                           \
        LEAST_ALIGNED(libaes_##name, stream);                                                      \
        libaes_##name##_init(stream, enc, j->iv);                                                  \
        return feed_pieces(j, update_##name, stream);                                              \
    }
STREAM(ctr, libaes_ctr_crypt)
STREAM(ofb, libaes_ofb_crypt)
STREAM(cfb128, (j->decrypt ? libaes_cfb128_decrypt_update : libaes_cfb128_encrypt_update))

/* Two one-shot calls, the first on a multiple of GRAIN bytes. */
static int in_two_calls(job *j, form *one_shot, size_t grain)
{
    job part = *j;
    part.len = j->cuts[0] / grain * grain;
    TRY(one_shot(&part));
    part.in = AT(j->in, part.len);
    part.out = AT(j->out, part.len);
    part.len = j->len - part.len;
    return one_shot(&part);
}

#define CHAINED(name, grain)                                                                       \
    static int name##_chained(job *j)                                                              \
    {                                                                                              \
        return in_two_calls(j, name, grain);                                                       \
    }
CHAINED(cbc, 16)
CHAINED(ctr, 16)
CHAINED(ofb, 16)
CHAINED(cfb128, 16)
CHAINED(cfb8, 1)
CHAINED(cfb1, 1)

const mode plain_modes[] = {
    {"ecb", LIBAES_NO_PADDING, 0, ecb, ecb_stream, NULL},
    {"ecb_pkcs7", LIBAES_PKCS7, NEEDS_FULL_ROOM, ecb, ecb_stream, NULL},
    {"cbc", LIBAES_NO_PADDING, 0, cbc, cbc_stream, cbc_chained},
    {"cbc_pkcs7", LIBAES_PKCS7, NEEDS_FULL_ROOM, cbc, cbc_stream, NULL},
    {"cbc_cs1", LIBAES_CS1, 0, cbc, cbc_stream, NULL},
    {"cbc_cs2", LIBAES_CS2, 0, cbc, cbc_stream, NULL},
    {"cbc_cs3", LIBAES_CS3, 0, cbc, cbc_stream, NULL},
    {"ctr", 0, 0, ctr, ctr_stream, ctr_chained},
    {"ofb", 0, 0, ofb, ofb_stream, ofb_chained},
    {"cfb128", 0, 0, cfb128, cfb128_stream, cfb128_chained},
    {"cfb8", 0, 0, cfb8, NULL, cfb8_chained},
    {"cfb1", 0, 0, cfb1, NULL, cfb1_chained},
    {"cfb1_bits", 0, COUNTS_BITS, cfb1_bits, NULL, NULL},
    {"xts", 0, 0, xts, xts_stream, NULL},
    {"xts_bits", 0, COUNTS_BITS, xts, NULL, NULL},
    {0},
};
