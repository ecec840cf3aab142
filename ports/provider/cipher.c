/* The calls that are the same for every mode.  SPDX-License-Identifier: MIT */
#include "cipher.h"

#include <openssl/crypto.h>

void *new_cipher(const mode *mode, size_t key_len)
{
    cipher *context = OPENSSL_zalloc(mode->context_size);

    if (!context)
        return NULL;
    *context = (cipher){.mode = mode, .key_len = key_len, .iv_len = mode->iv_len};
    if (mode->prepare)
        mode->prepare(context);
    return context;
}

void free_cipher(void *opaque)
{
    cipher *context = opaque;

    if (context)
        OPENSSL_clear_free(context, context->mode->context_size);
}

void *copy_cipher(void *opaque)
{
    const cipher *context = opaque;
    cipher *copy = OPENSSL_memdup(context, context->mode->context_size);

    if (copy && copy->mode->after_copy)
        copy->mode->after_copy(copy);
    return copy;
}

static int start(cipher *context, bool encrypts, const uint8_t *key, size_t key_len,
                 const uint8_t *iv, size_t iv_len, const OSSL_PARAM parameters[])
{
    NEED(!key || key_len == context->key_len, INVALID_KEY_LENGTH);
    context->encrypts = encrypts;
    if (key && !(context->has_key = context->mode->set_key(context, key)))
        return 0;
    return context->mode->set_iv(context, iv, iv_len) && set_parameters(context, parameters);
}

int start_encrypting(void *context, const uint8_t *key, size_t key_len, const uint8_t *iv,
                     size_t iv_len, const OSSL_PARAM parameters[])
{
    return start(context, true, key, key_len, iv, iv_len, parameters);
}

int start_decrypting(void *context, const uint8_t *key, size_t key_len, const uint8_t *iv,
                     size_t iv_len, const OSSL_PARAM parameters[])
{
    return start(context, false, key, key_len, iv, iv_len, parameters);
}

int update_cipher(void *opaque, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
                  size_t len)
{
    cipher *context = opaque;

    *out_len = 0;
    return context->mode->update(context, out, out_len, room, in, len);
}

int finish_cipher(void *opaque, uint8_t *out, size_t *out_len, size_t room)
{
    cipher *context = opaque;

    *out_len = 0;
    NEED(context->has_key, NO_KEY_SET);
    return context->mode->final(context, out, out_len, room);
}

int run_cipher(void *opaque, uint8_t *out, size_t *out_len, size_t room, const uint8_t *in,
               size_t len)
{
    cipher *context = opaque;

    *out_len = 0;
    return context->mode->crypt(context, out, out_len, room, in, len);
}

int finish_with_nothing(void *context, uint8_t *out, size_t *out_len, size_t room)
{
    (void)context, (void)out, (void)out_len, (void)room;
    return 1;
}

int get_parameters(void *opaque, OSSL_PARAM parameters[])
{
    cipher *context = opaque;

    for (OSSL_PARAM *each = parameters; each && each->key; each++) {
        if (is_named(each, OSSL_CIPHER_PARAM_IVLEN))
            NEED(OSSL_PARAM_set_size_t(each, context->iv_len), FAILED_TO_SET_PARAMETER);
        else if (is_named(each, OSSL_CIPHER_PARAM_KEYLEN))
            NEED(OSSL_PARAM_set_size_t(each, context->key_len), FAILED_TO_SET_PARAMETER);
        else
            NEED(context->mode->get(context, each), FAILED_TO_SET_PARAMETER);
    }
    return 1;
}

int set_parameters(void *opaque, const OSSL_PARAM parameters[])
{
    cipher *context = opaque;

    for (const OSSL_PARAM *each = parameters; each && each->key; each++)
        NEED(context->mode->set(context, each), FAILED_TO_GET_PARAMETER);
    return 1;
}

int describe_cipher(const mode *mode, size_t key_len, OSSL_PARAM parameters[])
{
    bool is_aead = mode == &mode_gcm || mode == &mode_ccm;
    const struct {
        const char *name;
        size_t value;
    } facts[] = {
        {OSSL_CIPHER_PARAM_MODE, mode->number},
        {OSSL_CIPHER_PARAM_KEYLEN, key_len},
        {OSSL_CIPHER_PARAM_IVLEN, is_aead ? 12 : mode->iv_len},
        {OSSL_CIPHER_PARAM_BLOCK_SIZE, mode->block_size},
        {OSSL_CIPHER_PARAM_AEAD, is_aead},
        {OSSL_CIPHER_PARAM_CUSTOM_IV, is_aead || mode == &mode_xts},
        {OSSL_CIPHER_PARAM_CTS, 0},
        {OSSL_CIPHER_PARAM_TLS1_MULTIBLOCK, 0},
        {OSSL_CIPHER_PARAM_HAS_RAND_KEY, 0},
    };

    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        OSSL_PARAM *wanted = OSSL_PARAM_locate(parameters, facts[i].name);

        NEED(!wanted || OSSL_PARAM_set_size_t(wanted, facts[i].value), FAILED_TO_SET_PARAMETER);
    }
    return 1;
}

const OSSL_PARAM *list_description(void *provider)
{
    static const OSSL_PARAM list[] = {
        UINT_PARAMETER(MODE),
        SIZE_PARAMETER(KEYLEN),
        SIZE_PARAMETER(IVLEN),
        SIZE_PARAMETER(BLOCK_SIZE),
        OSSL_PARAM_int(OSSL_CIPHER_PARAM_AEAD, NULL),
        OSSL_PARAM_int(OSSL_CIPHER_PARAM_CUSTOM_IV, NULL),
        OSSL_PARAM_int(OSSL_CIPHER_PARAM_CTS, NULL),
        OSSL_PARAM_int(OSSL_CIPHER_PARAM_TLS1_MULTIBLOCK, NULL),
        OSSL_PARAM_int(OSSL_CIPHER_PARAM_HAS_RAND_KEY, NULL),
        OSSL_PARAM_END,
    };

    (void)provider;
    return list;
}

int give_bytes(OSSL_PARAM *parameter, const void *bytes, size_t len)
{
    if (parameter->data_type == OSSL_PARAM_OCTET_PTR)
        return OSSL_PARAM_set_octet_ptr(parameter, bytes, len);
    return OSSL_PARAM_set_octet_string(parameter, bytes, len);
}

int restart_chain(chain *chain, const uint8_t *iv, size_t len)
{
    NEED(!iv || len == BLOCK, INVALID_IV_LENGTH);
    if (iv)
        memmove(chain->first, iv, BLOCK);
    memcpy(chain->now, chain->first, BLOCK);
    return 1;
}

int get_from_chain(const cipher *context, const chain *chain, OSSL_PARAM *parameter)
{
    if (is_named(parameter, OSSL_CIPHER_PARAM_IV))
        return give_bytes(parameter, chain->first, context->iv_len);
    if (is_named(parameter, OSSL_CIPHER_PARAM_UPDATED_IV))
        return give_bytes(parameter, chain->now, context->iv_len);
    return 1;
}
