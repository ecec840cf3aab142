/* XTS.  Each update is a whole data unit, under the same tweak.  SPDX-License-Identifier: MIT */
#include "cipher.h"

typedef struct xts {
    cipher base;
    chain tweak;
    union {
        libaes_xts_enc_key forward;
        libaes_xts_dec_key backward;
    };
    bool key_encrypts, has_tweak;
} xts;

static int set_key(cipher *context, const uint8_t *key)
{
    xts *self = (xts *)context;
    int status = context->encrypts ? libaes_xts_set_enc_key(&self->forward, key, context->key_len)
                                   : libaes_xts_set_dec_key(&self->backward, key, context->key_len);

    self->key_encrypts = context->encrypts;
    NEED(status == LIBAES_OK, XTS_DUPLICATED_KEYS);
    return 1;
}

static int set_iv(cipher *context, const uint8_t *iv, size_t len)
{
    xts *self = (xts *)context;

    if (!restart_chain(&self->tweak, iv, len))
        return 0;
    self->has_tweak |= iv != NULL;
    return 1;
}

static int update(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    xts *self = context;

    NEED(self->base.has_key && self->key_encrypts == self->base.encrypts, NO_KEY_SET);
    NEED(self->has_tweak, CIPHER_OPERATION_FAILED);
    NEED(room >= len, OUTPUT_BUFFER_TOO_SMALL);
    NEED(len <= LIBAES_XTS_MAX_LEN, XTS_DATA_UNIT_IS_TOO_LARGE);
    int status = self->base.encrypts
                     ? libaes_xts_encrypt(&self->forward, self->tweak.now, in, out, len)
                     : libaes_xts_decrypt(&self->backward, self->tweak.now, in, out, len);

    NEED(status == LIBAES_OK, CIPHER_OPERATION_FAILED);
    *out_len = len;
    return 1;
}

static int get(cipher *context, OSSL_PARAM *parameter)
{
    return get_from_chain(context, &((xts *)context)->tweak, parameter);
}

static int set(cipher *context, const OSSL_PARAM *parameter)
{
    size_t len;

    return !is_named(parameter, OSSL_CIPHER_PARAM_KEYLEN) ||
           (OSSL_PARAM_get_size_t(parameter, &len) && len == context->key_len);
}

const mode mode_xts = {
    .number = EVP_CIPH_XTS_MODE,
    .context_size = sizeof(xts),
    .block_size = 1,
    .iv_len = BLOCK,
    .set_iv = set_iv,
    .set_key = set_key,
    .update = update,
    .final = finish_with_nothing,
    .crypt = update,
    .get = get,
    .set = set,
    .gettable = (const OSSL_PARAM[]){ALWAYS_GETTABLE, OSSL_PARAM_END},
    .settable = (const OSSL_PARAM[]){SIZE_PARAMETER(KEYLEN), OSSL_PARAM_END},
};
