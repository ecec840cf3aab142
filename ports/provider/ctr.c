/* CTR.  A program may read and set its place in the keystream.  SPDX-License-Identifier: MIT */
#include "cipher.h"

typedef struct ctr {
    cipher base;
    chain counter;
    libaes_enc_key key;
    uint8_t keystream[BLOCK];
    unsigned used; /* bytes of it, or 0 if all */
} ctr;

static int set_key(cipher *context, const uint8_t *key)
{
    return libaes_set_counter_key(&((ctr *)context)->key, key, context->key_len) == LIBAES_OK;
}

/* Without an IV the counter goes on, so that no keystream comes twice. */
static int set_iv(cipher *context, const uint8_t *iv, size_t len)
{
    ctr *self = (ctr *)context;

    self->used = 0;
    return !iv || restart_chain(&self->counter, iv, len);
}

static size_t use_keystream(ctr *self, const uint8_t *in, uint8_t *out, size_t len)
{
    size_t done = 0;

    for (; done < len && self->used < BLOCK; done++)
        out[done] = in[done] ^ self->keystream[self->used++];
    self->used %= BLOCK;
    return done;
}

static int update(void *context, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    ctr *self = context;

    NEED(self->base.has_key, NO_KEY_SET);
    NEED(room >= len, OUTPUT_BUFFER_TOO_SMALL);
    if (!len)
        return 1;
    size_t done = self->used ? use_keystream(self, in, out, len) : 0;
    size_t whole = (len - done) / BLOCK * BLOCK;

    NEED(libaes_ctr_encrypt(&self->key, self->counter.now, in + done, out + done, whole) ==
             LIBAES_OK,
         CIPHER_OPERATION_FAILED);
    done += whole;
    if (done < len) {
        memset(self->keystream, 0, BLOCK);
        libaes_ctr_encrypt(&self->key, self->counter.now, self->keystream, self->keystream, BLOCK);
        use_keystream(self, in + done, out + done, len - done);
    }
    *out_len = len;
    return 1;
}

static int get(cipher *context, OSSL_PARAM *parameter)
{
    ctr *self = (ctr *)context;

    if (is_named(parameter, OSSL_CIPHER_PARAM_NUM))
        return OSSL_PARAM_set_uint(parameter, self->used);
    return get_from_chain(context, &self->counter, parameter);
}

static int set(cipher *context, const OSSL_PARAM *parameter)
{
    unsigned used;

    if (!is_named(parameter, OSSL_CIPHER_PARAM_NUM))
        return 1;
    if (!OSSL_PARAM_get_uint(parameter, &used) || used >= BLOCK)
        return 0;
    ((ctr *)context)->used = used;
    return 1;
}

const mode mode_ctr = {
    .number = EVP_CIPH_CTR_MODE,
    .context_size = sizeof(ctr),
    .block_size = 1,
    .iv_len = BLOCK,
    .set_iv = set_iv,
    .set_key = set_key,
    .update = update,
    .final = finish_with_nothing,
    .crypt = update,
    .get = get,
    .set = set,
    .gettable = (const OSSL_PARAM[]){ALWAYS_GETTABLE, UINT_PARAMETER(NUM), OSSL_PARAM_END},
    .settable = (const OSSL_PARAM[]){UINT_PARAMETER(NUM), OSSL_PARAM_END},
};
