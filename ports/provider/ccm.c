/* CCM.  A message is up to three calls: its length, all its AAD, and all its text.
   SPDX-License-Identifier: MIT */
#include "aead.h"

typedef struct ccm {
    aead is;
    libaes_enc_key key;
    libaes_ccm stream;
    size_t len;
    bool has_len;
} ccm;

static void prepare(cipher *context)
{
    ((aead *)context)->tag_len = 12;
}

static void after_copy(cipher *context)
{
    ccm *self = (ccm *)context;

    libaes_ccm_key_moved(&self->stream, &self->key);
}

static int set_key(cipher *context, const uint8_t *key)
{
    ccm *self = (ccm *)context;

    if (self->is.iv_state == IV_IN_USE)
        self->is.iv_state = IV_SPENT;
    return libaes_set_enc_key(&self->key, key, context->key_len) == LIBAES_OK;
}

static int set_iv(cipher *context, const uint8_t *iv, size_t len)
{
    ccm *self = (ccm *)context;

    if (!iv)
        return 1;
    NEED(len == context->iv_len, INVALID_IV_LENGTH);
    memmove(self->is.iv, iv, len);
    self->is.iv_state = IV_READY;
    self->has_len = false;
    return 1;
}

static int crypt_record(ccm *self, uint8_t *record, size_t *out_len, const uint8_t *in, size_t len)
{
    aead *is = &self->is;
    size_t iv_len = is->base.iv_len, text_len = len - TLS_RECORD_IV - is->tag_len;

    is->has_header = false;
    NEED(in && record == in && len >= TLS_RECORD_IV + is->tag_len, CIPHER_OPERATION_FAILED);
    uint8_t *text = record + TLS_RECORD_IV, *tag = text + text_len;

    /* The header starts with the record's number, which serves as its IV. */
    if (is->base.encrypts)
        memcpy(record, is->header, TLS_RECORD_IV);
    memcpy(is->iv + TLS_FIXED_IV, record, TLS_RECORD_IV);
    int status = is->base.encrypts
                     ? libaes_ccm_seal(&self->key, is->iv, iv_len, is->header, TLS_HEADER, text,
                                       text, text_len, tag, is->tag_len)
                     : libaes_ccm_open(&self->key, is->iv, iv_len, is->header, TLS_HEADER, text,
                                       text, text_len, tag, is->tag_len);

    NEED(status == LIBAES_OK, CIPHER_OPERATION_FAILED);
    *out_len = is->base.encrypts ? len : text_len;
    return 1;
}

static bool start_stream(ccm *self, const uint8_t *aad, size_t aad_len)
{
    aead *is = &self->is;

    if (is->iv_state != IV_READY || !self->has_len ||
        libaes_ccm_init(&self->stream, &self->key, is->iv, is->base.iv_len, aad_len, self->len,
                        is->tag_len) != LIBAES_OK)
        return false;
    is->iv_state = IV_IN_USE;
    return libaes_ccm_aad(&self->stream, aad, aad_len) == LIBAES_OK;
}

static bool crypt_text(ccm *self, uint8_t *out, const uint8_t *in, size_t len)
{
    aead *is = &self->is;

    if (!self->has_len)
        self->len = len;
    self->has_len = true;
    if (len != self->len || !(is->base.encrypts || is->has_tag) ||
        !(is->iv_state == IV_IN_USE || start_stream(self, NULL, 0)))
        return false;
    is->iv_state = IV_SPENT;
    is->has_tag = false;
    if (is->base.encrypts)
        return is->has_tag =
                   libaes_ccm_seal_update(&self->stream, in, out, len) == LIBAES_OK &&
                   libaes_ccm_seal_final(&self->stream, is->tag, is->tag_len) == LIBAES_OK;
    if (libaes_ccm_open_update(&self->stream, in, out, len) != LIBAES_OK)
        return false;
    if (libaes_ccm_open_final(&self->stream, is->tag, is->tag_len) == LIBAES_OK)
        return true;
    libaes_wipe(out, len);
    return false;
}

static int update(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    ccm *self = context;

    NEED(self->is.base.has_key, NO_KEY_SET);
    NEED(!out || room >= len, OUTPUT_BUFFER_TOO_SMALL);
    if (self->is.has_header)
        return crypt_record(self, out, out_len, in, len);
    if (out && !in)
        return 1;
    if (out) {
        NEED(crypt_text(self, out, in, len), CIPHER_OPERATION_FAILED);
    } else if (in) {
        NEED(!len || start_stream(self, in, len), CIPHER_OPERATION_FAILED);
    } else {
        NEED(self->is.iv_state == IV_READY, CIPHER_OPERATION_FAILED);
        self->len = len;
        self->has_len = true;
    }
    *out_len = len;
    return 1;
}

static int get(cipher *context, OSSL_PARAM *parameter)
{
    aead *self = (aead *)context;

    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TAG)) {
        NEED(context->encrypts && self->has_tag, TAG_NOT_SET);
        NEED(parameter->data_size == self->tag_len, INVALID_TAG_LENGTH);
        self->has_tag = false;
        return OSSL_PARAM_set_octet_string(parameter, self->tag, self->tag_len);
    }
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD))
        return OSSL_PARAM_set_size_t(parameter, self->tag_len);
    return get_from_aead(self, parameter);
}

/* A tag without its bytes sets only the length. */
static int set_tag(aead *self, const OSSL_PARAM *parameter)
{
    size_t len = parameter->data_size;

    NEED(parameter->data_type == OSSL_PARAM_OCTET_STRING, FAILED_TO_GET_PARAMETER);
    NEED(len % 2 == 0 && len >= 4 && len <= BLOCK, INVALID_TAG_LENGTH);
    if (parameter->data) {
        NEED(!self->base.encrypts, TAG_NOT_NEEDED);
        memcpy(self->tag, parameter->data, len);
        self->has_tag = true;
    }
    self->tag_len = len;
    return 1;
}

static int set(cipher *context, const OSSL_PARAM *parameter)
{
    aead *self = (aead *)context;
    size_t len;

    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TAG))
        return set_tag(self, parameter);
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD))
        return set_tls_header(self, parameter, self->tag_len);
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_IVLEN)) {
        NEED(OSSL_PARAM_get_size_t(parameter, &len) && len >= 7 && len <= 13, INVALID_IV_LENGTH);
        if (len != context->iv_len)
            self->iv_state = NO_IV;
        context->iv_len = len;
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED)) {
        NEED(parameter->data_type == OSSL_PARAM_OCTET_STRING &&
                 parameter->data_size == TLS_FIXED_IV,
             INVALID_IV_LENGTH);
        memcpy(self->iv, parameter->data, TLS_FIXED_IV);
    }
    return 1;
}

const mode mode_ccm = {
    .number = EVP_CIPH_CCM_MODE,
    .context_size = sizeof(ccm),
    .block_size = 1,
    .iv_len = 7,
    .prepare = prepare,
    .after_copy = after_copy,
    .set_iv = set_iv,
    .set_key = set_key,
    .update = update,
    .final = finish_with_nothing,
    .crypt = update,
    .get = get,
    .set = set,
    .gettable = (const OSSL_PARAM[]){AEAD_GETTABLE, OSSL_PARAM_END},
    .settable = (const OSSL_PARAM[]){AEAD_SETTABLE, OSSL_PARAM_END},
};
