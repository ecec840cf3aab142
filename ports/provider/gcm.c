/* GCM: as a stream, which TLS 1.3 uses, and on the records of TLS 1.2.
   SPDX-License-Identifier: MIT */
#include "aead.h"

#include <unistd.h>

typedef struct gcm {
    aead is;
    libaes_gcm_key key;
    libaes_gcm stream;
    bool counts_ivs; /* the IV has a fixed part, and a counter in its last 8 bytes */
    uint64_t records;
} gcm;

static void prepare(cipher *context)
{
    ((aead *)context)->tag_len = BLOCK;
}

static void after_copy(cipher *context)
{
    gcm *self = (gcm *)context;

    libaes_gcm_key_moved(&self->stream, &self->key);
}

static int set_key(cipher *context, const uint8_t *key)
{
    gcm *self = (gcm *)context;

    self->records = 0;
    if (self->is.iv_state == IV_IN_USE)
        self->is.iv_state = IV_SPENT;
    return libaes_gcm_set_key(&self->key, key, context->key_len) == LIBAES_OK;
}

static int set_iv(cipher *context, const uint8_t *iv, size_t len)
{
    aead *self = (aead *)context;

    if (!iv)
        return 1;
    NEED(len > 0 && len <= sizeof self->iv, INVALID_IV_LENGTH);
    memmove(self->iv, iv, context->iv_len = len);
    ((gcm *)context)->counts_ivs &= len >= TLS_RECORD_IV;
    self->iv_state = IV_READY;
    return 1;
}

static int start_stream(gcm *self)
{
    NEED(libaes_gcm_init(&self->stream, &self->key, self->is.iv, self->is.base.iv_len) == LIBAES_OK,
         CIPHER_OPERATION_FAILED);
    self->is.iv_state = IV_IN_USE;
    return 1;
}

/* An encryption that was given no IV gets a random one, which the program can then read. */
static int be_in_stream(gcm *self)
{
    aead *is = &self->is;

    if (is->iv_state == IV_IN_USE)
        return 1;
    NEED(is->base.has_key, NO_KEY_SET);
    NEED(is->iv_state == IV_READY ||
             (is->iv_state == NO_IV && is->base.encrypts && is->base.iv_len >= 12 &&
              getentropy(is->iv, is->base.iv_len) == 0),
         CIPHER_OPERATION_FAILED);
    return start_stream(self);
}

static uint8_t *counter_of(gcm *self)
{
    return self->is.iv + self->is.base.iv_len - TLS_RECORD_IV;
}

static void count_iv(gcm *self)
{
    for (int i = TLS_RECORD_IV - 1; i >= 0 && ++counter_of(self)[i] == 0; i--)
        continue;
}

static int crypt_record(gcm *self, uint8_t *record, size_t *out_len, const uint8_t *in, size_t len)
{
    aead *is = &self->is;
    size_t iv_len = is->base.iv_len, text_len = len - TLS_RECORD_IV - BLOCK;

    is->has_header = false;
    is->iv_state = IV_SPENT;
    NEED(is->base.has_key, NO_KEY_SET);
    NEED(record == in && len >= TLS_RECORD_IV + BLOCK && self->counts_ivs, CIPHER_OPERATION_FAILED);
    uint8_t *text = record + TLS_RECORD_IV, *tag = text + text_len;

    if (!is->base.encrypts) {
        memcpy(counter_of(self), record, TLS_RECORD_IV);
        NEED(libaes_gcm_open(&self->key, is->iv, iv_len, is->header, TLS_HEADER, text, text,
                             text_len, tag, BLOCK) == LIBAES_OK,
             CIPHER_OPERATION_FAILED);
        *out_len = text_len;
        return 1;
    }
    NEED(self->records < UINT64_MAX, TOO_MANY_RECORDS);
    self->records++;
    memcpy(record, counter_of(self), TLS_RECORD_IV);
    NEED(libaes_gcm_seal(&self->key, is->iv, iv_len, is->header, TLS_HEADER, text, text, text_len,
                         tag, BLOCK) == LIBAES_OK,
         CIPHER_OPERATION_FAILED);
    count_iv(self);
    *out_len = len;
    return 1;
}

/* A tag that does not match leaves nothing on the queue of errors. */
static int final(void *context, uint8_t *out, size_t *out_len, size_t room)
{
    gcm *self = context;
    aead *is = &self->is;
    uint8_t tag[BLOCK];

    (void)out, (void)out_len, (void)room;
    if (!be_in_stream(self))
        return 0;
    NEED(is->base.encrypts || is->has_tag, TAG_NOT_SET);
    is->iv_state = IV_SPENT;
    if (is->base.encrypts) {
        is->tag_len = BLOCK;
        return is->has_tag = libaes_gcm_tag_final(&self->stream, is->tag) == LIBAES_OK;
    }
    int matches = libaes_gcm_tag_final(&self->stream, tag) == LIBAES_OK &&
                  libaes_equal(tag, is->tag, is->tag_len);

    libaes_wipe(tag, sizeof tag);
    return matches;
}

/* No output means that the input is AAD, and no input that the message ends. */
static int crypt_part(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                      size_t len)
{
    gcm *self = context;

    NEED(!out || room >= len, OUTPUT_BUFFER_TOO_SMALL);
    if (self->is.has_header)
        return crypt_record(self, out, out_len, in, len);
    if (!in)
        return final(self, out, out_len, room);
    if (!be_in_stream(self))
        return 0;
    int status = !out                     ? libaes_gcm_aad(&self->stream, in, len)
                 : self->is.base.encrypts ? libaes_gcm_seal_update(&self->stream, in, out, len)
                                          : libaes_gcm_open_update(&self->stream, in, out, len);

    NEED(status == LIBAES_OK, CIPHER_OPERATION_FAILED);
    *out_len = len;
    return 1;
}

static int update(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    return !len || crypt_part(context, out, out_len, room, in, len);
}

/* Starts a message with the next IV, and gives the end of that IV. */
static int give_next_iv(gcm *self, OSSL_PARAM *parameter)
{
    size_t iv_len = self->is.base.iv_len;
    size_t len =
        parameter->data_size && parameter->data_size < iv_len ? parameter->data_size : iv_len;

    if (parameter->data_type != OSSL_PARAM_OCTET_STRING || !parameter->data || !self->counts_ivs ||
        !start_stream(self))
        return 0;
    memcpy(parameter->data, self->is.iv + iv_len - len, len);
    count_iv(self);
    return 1;
}

static int get(cipher *context, OSSL_PARAM *parameter)
{
    gcm *self = (gcm *)context;
    size_t len = parameter->data_size;

    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TAG)) {
        NEED(len > 0 && len <= BLOCK && context->encrypts && self->is.has_tag, INVALID_TAG);
        return OSSL_PARAM_set_octet_string(parameter, self->is.tag, len);
    }
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD))
        return OSSL_PARAM_set_size_t(parameter, BLOCK);
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_GET_IV_GEN))
        return give_next_iv(self, parameter);
    return get_from_aead(&self->is, parameter);
}

/* A length of -1 sets the whole IV.  Otherwise a sender's counter starts at random. */
static int set_fixed_iv(gcm *self, const uint8_t *fixed, size_t len)
{
    aead *is = &self->is;
    size_t iv_len = is->base.iv_len;
    bool is_whole = len == (size_t)-1;

    if (iv_len < TLS_RECORD_IV ||
        (!is_whole && (len < TLS_FIXED_IV || len > iv_len - TLS_RECORD_IV)))
        return 0;
    memcpy(is->iv, fixed, is_whole ? iv_len : len);
    if (!is_whole && is->base.encrypts && getentropy(is->iv + len, iv_len - len) != 0)
        return 0;
    self->counts_ivs = true;
    is->iv_state = IV_READY;
    return 1;
}

static int set_iv_length(gcm *self, const OSSL_PARAM *parameter)
{
    aead *is = &self->is;
    size_t len;

    NEED(OSSL_PARAM_get_size_t(parameter, &len) && len > 0 && len <= sizeof is->iv,
         INVALID_IV_LENGTH);
    if (len != is->base.iv_len && is->iv_state != NO_IV)
        is->iv_state = IV_SPENT;
    self->counts_ivs &= len >= TLS_RECORD_IV;
    is->base.iv_len = len;
    return 1;
}

static int set(cipher *context, const OSSL_PARAM *parameter)
{
    gcm *self = (gcm *)context;
    bool has_bytes = parameter->data_type == OSSL_PARAM_OCTET_STRING && parameter->data;
    size_t len = parameter->data_size;

    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TAG)) {
        NEED(has_bytes && len > 0 && len <= BLOCK && !context->encrypts, INVALID_TAG);
        memcpy(self->is.tag, parameter->data, self->is.tag_len = len);
        self->is.has_tag = true;
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD)) {
        return set_tls_header(&self->is, parameter, BLOCK);
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_IVLEN)) {
        return set_iv_length(self, parameter);
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED)) {
        return has_bytes && set_fixed_iv(self, parameter->data, len);
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TLS1_SET_IV_INV)) {
        if (!has_bytes || !self->counts_ivs || context->encrypts || len > context->iv_len)
            return 0;
        memcpy(self->is.iv + context->iv_len - len, parameter->data, len);
        return start_stream(self);
    }
    return 1;
}

const mode mode_gcm = {
    .number = EVP_CIPH_GCM_MODE,
    .context_size = sizeof(gcm),
    .block_size = 1,
    .iv_len = 12,
    .prepare = prepare,
    .after_copy = after_copy,
    .set_iv = set_iv,
    .set_key = set_key,
    .update = update,
    .final = final,
    .crypt = crypt_part,
    .get = get,
    .set = set,
    .gettable =
        (const OSSL_PARAM[]){AEAD_GETTABLE, BYTES_PARAMETER(AEAD_TLS1_GET_IV_GEN), OSSL_PARAM_END},
    .settable =
        (const OSSL_PARAM[]){AEAD_SETTABLE, BYTES_PARAMETER(AEAD_TLS1_SET_IV_INV), OSSL_PARAM_END},
};
