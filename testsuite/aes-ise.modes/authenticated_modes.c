/* The modes with a tag or an integrity check, as jobs. */
#include "job.h"

#define MESSAGE j->iv, j->iv_len, j->aad, j->aad_len, j->in, j->out, j->len, j->tag, j->tag_len

/* libaes_MODE_openSUFFIX or libaes_MODE_sealSUFFIX. */
#define EITHER(mode, suffix, ...)                                                                  \
    (j->decrypt ? libaes_##mode##_open##suffix(__VA_ARGS__)                                        \
                : libaes_##mode##_seal##suffix(__VA_ARGS__))

#define FEED_AAD(function, stream)                                                                 \
    TRY(function(stream, j->aad, j->aad_cut));                                                     \
    TRY(function(stream, AT(j->aad, j->aad_cut), j->aad_len - j->aad_cut))

#define WITH_KEY(type, setter, ...)                                                                \
    LEAST_ALIGNED(type, key);                                                                      \
    TRY(setter(key, j->key, j->key_len, __VA_ARGS__))

static int gcm(job *j)
{
    WITH_KEY(libaes_gcm_key, libaes_gcm_set_key_with, j->backend->enc, j->hashes->ghash);
    return EITHER(gcm, , key, MESSAGE);
}

static int gmac(job *j)
{
    WITH_KEY(libaes_gcm_key, libaes_gcm_set_key_with, j->backend->enc, j->hashes->ghash);
    if (j->decrypt)
        return libaes_gmac_verify(key, j->iv, j->iv_len, j->aad, j->aad_len, j->tag, j->tag_len);
    return libaes_gmac_sign(key, j->iv, j->iv_len, j->aad, j->aad_len, j->tag, j->tag_len);
}

UPDATE(update_gcm)
{
    return EITHER(gcm, _update, context, in, out, len);
}

static int gcm_stream(job *j)
{
    WITH_KEY(libaes_gcm_key, libaes_gcm_set_key_with, j->backend->enc, j->hashes->ghash);
    LEAST_ALIGNED(libaes_gcm, stream);
    TRY(libaes_gcm_init(stream, key, j->iv, j->iv_len));
    FEED_AAD(libaes_gcm_aad, stream);
    TRY(feed_pieces(j, update_gcm, stream));
    return EITHER(gcm, _final, stream, j->tag, j->tag_len);
}

static int ccm(job *j)
{
    LEAST_ALIGNED(libaes_enc_key, key);
    TRY(j->backend->enc(key, j->key, j->key_len));
    return EITHER(ccm, , key, MESSAGE);
}

UPDATE(update_ccm)
{
    return EITHER(ccm, _update, context, in, out, len);
}

static int ccm_stream(job *j)
{
    LEAST_ALIGNED(libaes_enc_key, key);
    LEAST_ALIGNED(libaes_ccm, stream);
    TRY(j->backend->enc(key, j->key, j->key_len));
    TRY(libaes_ccm_init(stream, key, j->iv, j->iv_len, j->aad_len, j->len, j->tag_len));
    FEED_AAD(libaes_ccm_aad, stream);
    TRY(feed_pieces(j, update_ccm, stream));
    return EITHER(ccm, _final, stream, j->tag, j->tag_len);
}

static int cmac(job *j)
{
    WITH_KEY(libaes_cmac_key, libaes_cmac_set_key_with, j->backend->enc);
    return j->decrypt ? libaes_cmac_verify(key, j->aad, j->aad_len, j->tag, j->tag_len)
                      : libaes_cmac_sign(key, j->aad, j->aad_len, j->tag, j->tag_len);
}

static int cmac_stream(job *j)
{
    WITH_KEY(libaes_cmac_key, libaes_cmac_set_key_with, j->backend->enc);
    LEAST_ALIGNED(libaes_cmac, stream);
    TRY(libaes_cmac_init(stream, key));
    FEED_AAD(libaes_cmac_update, stream);
    return j->decrypt ? libaes_cmac_verify_final(stream, j->tag, j->tag_len)
                      : libaes_cmac_sign_final(stream, j->tag, j->tag_len);
}

static int ocb(job *j)
{
    WITH_KEY(libaes_ocb_dec_key, libaes_ocb_set_dec_key_with, j->backend->enc, j->backend->dec);
    return j->decrypt ? libaes_ocb_open(key, MESSAGE) : libaes_ocb_seal(&key->enc, MESSAGE);
}

UPDATE(update_ocb)
{
    return EITHER(ocb, _update, context, in, out, len, out_size, out_len);
}

static int ocb_stream(job *j)
{
    WITH_KEY(libaes_ocb_dec_key, libaes_ocb_set_dec_key_with, j->backend->enc, j->backend->dec);
    LEAST_ALIGNED(libaes_ocb, stream);
    TRY(j->decrypt ? libaes_ocb_open_init(stream, key, j->iv, j->iv_len, j->tag_len)
                   : libaes_ocb_seal_init(stream, &key->enc, j->iv, j->iv_len, j->tag_len));
    TRY(libaes_ocb_aad(stream, j->aad, j->aad_cut));
    TRY(feed_pieces(j, update_ocb, stream));
    TRY(libaes_ocb_aad(stream, AT(j->aad, j->aad_cut), j->aad_len - j->aad_cut));
    size_t written = 0;
    int status = EITHER(ocb, _final, stream, AT(j->out, j->out_len), j->out_size - j->out_len,
                        &written, j->tag, j->tag_len);
    j->out_len += written;
    return status;
}

static int siv(job *j)
{
    WITH_KEY(libaes_siv_key, libaes_siv_set_key_with, j->backend->enc);
    return EITHER(siv, , key, MESSAGE);
}

/* The AAD is a list of strings, each after a byte that gives its length. */
static int siv_vector(job *j)
{
    WITH_KEY(libaes_siv_key, libaes_siv_set_key_with, j->backend->enc);
    libaes_siv_string strings[LIBAES_SIV_MAX_STRINGS];
    size_t count = 0;
    for (size_t i = 0; i < j->aad_len; i += 1 + j->aad[i])
        strings[count++] = (libaes_siv_string){j->aad + i + 1, j->aad[i]};
    return EITHER(siv, _vector, key, count > 0 ? strings : NULL, count, j->in, j->out, j->len,
                  j->tag, j->tag_len);
}

static int gcm_siv(job *j)
{
    WITH_KEY(libaes_gcm_siv_key, libaes_gcm_siv_set_key_with, j->backend->enc, j->hashes->polyval);
    return EITHER(gcm_siv, , key, MESSAGE);
}

#define WRAPPING(name, wrapping_key, unwrapping_key)                                               \
    static int name(job *j)                                                                        \
    {                                                                                              \
        LEAST_ALIGNED(libaes_enc_key, enc);                                                        \
        LEAST_ALIGNED(libaes_dec_key, dec);                                                        \
        TRY(j->backend->enc(enc, j->key, j->key_len));                                             \
        TRY(j->backend->dec(dec, j->key, j->key_len));                                             \
        const uint8_t *iv = j->iv_len > 0 ? j->iv : NULL;                                          \
        if (j->decrypt)                                                                            \
            return libaes_##name##_unwrap(unwrapping_key, iv, j->in, j->out, j->len, j->out_size,  \
                                          &j->out_len);                                            \
        return libaes_##name##_wrap(wrapping_key, iv, j->in, j->out, j->len, j->out_size,          \
                                    &j->out_len);                                                  \
    }
WRAPPING(kw, enc, dec)
WRAPPING(kwp, enc, dec)
WRAPPING(kw_inverse, dec, enc)
WRAPPING(kwp_inverse, dec, enc)

const mode authenticated_modes[] = {
    {"gcm", 0, AUTHENTICATES, gcm, gcm_stream, NULL},
    {"gmac", 0, AUTHENTICATES | MAC_ONLY, gmac, gcm_stream, NULL},
    {"ccm", 0, AUTHENTICATES, ccm, ccm_stream, NULL},
    {"cmac", 0, AUTHENTICATES | MAC_ONLY, cmac, cmac_stream, NULL},
    {"ocb", 0, AUTHENTICATES, ocb, ocb_stream, NULL},
    {"siv", 0, AUTHENTICATES, siv, NULL, NULL},
    {"siv_vector", 0, AUTHENTICATES, siv_vector, NULL, NULL},
    {"gcm_siv", 0, AUTHENTICATES, gcm_siv, NULL, NULL},
    {"kw", 0, AUTHENTICATES | WRAPS, kw, NULL, NULL},
    {"kwp", 0, AUTHENTICATES | WRAPS, kwp, NULL, NULL},
    {"kw_inverse", 0, AUTHENTICATES | WRAPS, kw_inverse, NULL, NULL},
    {"kwp_inverse", 0, AUTHENTICATES | WRAPS, kwp_inverse, NULL, NULL},
    {0},
};
