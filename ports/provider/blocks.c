/* ECB and CBC, with PKCS#7's padding or that of TLS up to version 1.2.
   SPDX-License-Identifier: MIT */
#include "tls_cbc.h"

#include <openssl/prov_ssl.h>
#include <unistd.h>

typedef struct blocks {
    cipher base;
    chain iv;
    union {
        libaes_enc_key forward;
        libaes_dec_key backward;
    };
    uint8_t raw_key[32]; /* a start without a key may change the direction */
    bool key_encrypts;
    uint8_t held[BLOCK];
    size_t held_len;
    unsigned pads, unused_count, tls_version;
    uint8_t mac[EVP_MAX_MD_SIZE];
    size_t mac_len;
} blocks;

static void prepare(cipher *context)
{
    ((blocks *)context)->pads = true;
}

static void expand_key(blocks *self)
{
    self->key_encrypts = self->base.encrypts;
    if (self->key_encrypts)
        libaes_set_enc_key(&self->forward, self->raw_key, self->base.key_len);
    else
        libaes_set_dec_key(&self->backward, self->raw_key, self->base.key_len);
}

static int set_key(cipher *context, const uint8_t *key)
{
    blocks *self = (blocks *)context;

    memcpy(self->raw_key, key, context->key_len);
    expand_key(self);
    return 1;
}

static int set_iv(cipher *context, const uint8_t *iv, size_t len)
{
    blocks *self = (blocks *)context;

    self->held_len = self->unused_count = 0;
    if (context->has_key && self->key_encrypts != context->encrypts)
        expand_key(self);
    return context->mode == &mode_ecb || restart_chain(&self->iv, iv, len);
}

static int crypt_blocks(blocks *self, const uint8_t *in, uint8_t *out, size_t len)
{
    int status;

    /* EVP lets the output lag behind the input by the bytes that are held, and libaes does not. */
    if (in != out && (uintptr_t)out - (uintptr_t)in + len < 2 * len)
        in = memmove(out, in, len);
    if (self->base.mode == &mode_ecb)
        status = self->base.encrypts ? libaes_ecb_encrypt(&self->forward, in, out, len)
                                     : libaes_ecb_decrypt(&self->backward, in, out, len);
    else
        status = self->base.encrypts
                     ? libaes_cbc_encrypt(&self->forward, self->iv.now, in, out, len)
                     : libaes_cbc_decrypt(&self->backward, self->iv.now, in, out, len);
    NEED(status == LIBAES_OK, CIPHER_OPERATION_FAILED);
    return 1;
}

static int crypt_whole(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                       size_t len)
{
    blocks *self = context;

    NEED(self->base.has_key, NO_KEY_SET);
    NEED(room >= len, OUTPUT_BUFFER_TOO_SMALL);
    *out_len = len;
    return crypt_blocks(self, in, out, len);
}

static int seal_record(blocks *self, uint8_t *record, size_t *out_len, size_t room, size_t len)
{
    size_t padding = BLOCK - len % BLOCK;

    NEED(room >= len + padding, OUTPUT_BUFFER_TOO_SMALL);
    memset(record + len, padding - 1, padding);
    return crypt_whole(self, record, out_len, room, record, len + padding);
}

/* The length leaves out a record's own IV, which libssl then steps over. */
static int open_record(blocks *self, uint8_t *record, size_t *out_len, size_t room, size_t len)
{
    size_t iv_len = self->tls_version == TLS1_VERSION ? 0 : BLOCK;

    NEED(len > iv_len + self->mac_len, CIPHER_OPERATION_FAILED);
    if (!crypt_whole(self, record, out_len, room, record, len))
        return 0;
    /* Bad padding must look like a bad MAC.  A record with no MAC in it has been checked already.
     */
    NEED(!self->mac_len || getentropy(self->mac, self->mac_len) == 0, CIPHER_OPERATION_FAILED);
    *out_len -= iv_len;
    size_t is_good = open_tls_padding(record + iv_len, out_len, self->mac, self->mac_len);

    NEED(self->mac_len || is_good, CIPHER_OPERATION_FAILED);
    return 1;
}

static int update(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    blocks *self = context;

    NEED(self->base.has_key, NO_KEY_SET);
    if (self->tls_version) {
        NEED(in && in == out && self->pads && self->tls_version != SSL3_VERSION,
             CIPHER_OPERATION_FAILED);
        return (self->base.encrypts ? seal_record : open_record)(self, out, out_len, room, len);
    }
    if (!len)
        return 1;

    /* A last block stays behind for as long as it may hold the padding. */
    size_t held = self->held_len, total = held + len;
    size_t ready = (total - (!self->base.encrypts && self->pads)) / BLOCK * BLOCK;
    uint8_t rest[BLOCK];

    NEED(room >= ready, OUTPUT_BUFFER_TOO_SMALL);
    if (!ready) {
        memcpy(self->held + held, in, len);
        self->held_len = total;
        return 1;
    }
    /* The input may be the output, so all of it is in place before any is changed. */
    self->held_len = total - ready;
    memcpy(rest, in + ready - held, self->held_len);
    if (held) {
        memmove(out + held, in, ready - held);
        in = memcpy(out, self->held, held);
    }
    memcpy(self->held, rest, self->held_len);
    libaes_wipe(rest, self->held_len);
    return crypt_whole(self, out, out_len, room, in, ready);
}

static int final(void *context, uint8_t *out, size_t *out_len, size_t room)
{
    blocks *self = context;
    size_t len = self->held_len;

    NEED(!self->tls_version, CIPHER_OPERATION_FAILED);
    if (self->base.encrypts && self->pads) {
        memset(self->held + len, BLOCK - len, BLOCK - len);
        len = BLOCK;
    }
    if (!len && !self->pads)
        return 1;
    NEED(len == BLOCK, WRONG_FINAL_BLOCK_LENGTH);
    if (!crypt_blocks(self, self->held, self->held, BLOCK))
        return 0;
    self->held_len = 0;
    if (!self->base.encrypts && self->pads) {
        size_t padding = self->held[BLOCK - 1], wrong = (padding - 1) / BLOCK;

        for (size_t i = 0; i < BLOCK; i++)
            wrong |= (self->held[BLOCK - 1 - i] ^ padding) & (i - padding) >> 8;
        NEED(!wrong, BAD_DECRYPT);
        len -= padding;
    }
    NEED(room >= len, OUTPUT_BUFFER_TOO_SMALL);
    memcpy(out, self->held, len);
    *out_len = len;
    return 1;
}

static int get(cipher *context, OSSL_PARAM *parameter)
{
    blocks *self = (blocks *)context;

    if (is_named(parameter, OSSL_CIPHER_PARAM_TLS_MAC))
        return OSSL_PARAM_set_octet_ptr(parameter, self->mac, self->mac_len);
    if (is_named(parameter, OSSL_CIPHER_PARAM_PADDING))
        return OSSL_PARAM_set_uint(parameter, self->pads);
    if (is_named(parameter, OSSL_CIPHER_PARAM_NUM))
        return OSSL_PARAM_set_uint(parameter, self->unused_count);
    return get_from_chain(context, &self->iv, parameter);
}

static int set(cipher *context, const OSSL_PARAM *parameter)
{
    blocks *self = (blocks *)context;
    size_t number;

    if (is_named(parameter, OSSL_CIPHER_PARAM_PADDING)) {
        if (!OSSL_PARAM_get_size_t(parameter, &number))
            return 0;
        self->pads = number != 0;
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_TLS_MAC_SIZE)) {
        if (!OSSL_PARAM_get_size_t(parameter, &number) || number > sizeof self->mac)
            return 0;
        self->mac_len = number;
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_TLS_VERSION)) {
        return OSSL_PARAM_get_uint(parameter, &self->tls_version);
    } else if (is_named(parameter, OSSL_CIPHER_PARAM_NUM)) {
        return OSSL_PARAM_get_uint(parameter, &self->unused_count);
    }
    return 1;
}

static const OSSL_PARAM gettable[] = {ALWAYS_GETTABLE, UINT_PARAMETER(PADDING), UINT_PARAMETER(NUM),
                                      OSSL_PARAM_octet_ptr(OSSL_CIPHER_PARAM_TLS_MAC, NULL, 0),
                                      OSSL_PARAM_END};
static const OSSL_PARAM settable[] = {UINT_PARAMETER(PADDING), UINT_PARAMETER(NUM),
                                      UINT_PARAMETER(TLS_VERSION), SIZE_PARAMETER(TLS_MAC_SIZE),
                                      OSSL_PARAM_END};

#define BLOCK_MODE(number, iv_len)                                                                 \
    {                                                                                              \
        number, sizeof(blocks), BLOCK, iv_len, prepare, NULL, set_iv, set_key, update, final,      \
            crypt_whole, get, set, gettable, settable                                              \
    }

const mode mode_ecb = BLOCK_MODE(EVP_CIPH_ECB_MODE, 0);
const mode mode_cbc = BLOCK_MODE(EVP_CIPH_CBC_MODE, BLOCK);
