/* The provider's entry point, and its list of ciphers.  SPDX-License-Identifier: MIT */
#include "cipher.h"

#include <libaes/detect.h>
#include <stdio.h>

/* X(MODE, its name in capitals, the bits in the cipher's name, the bytes of its key) */
#define EVERY_SIZE(X, mode, name)                                                                  \
    X(mode, name, 128, 16) X(mode, name, 192, 24) X(mode, name, 256, 32)
/* clang-format off */
#define EACH_CIPHER(X) \
    EVERY_SIZE(X, ecb, "ECB") EVERY_SIZE(X, cbc, "CBC") EVERY_SIZE(X, ctr, "CTR") \
    EVERY_SIZE(X, gcm, "GCM") EVERY_SIZE(X, ccm, "CCM") X(xts, "XTS", 128, 32) X(xts, "XTS", 256, 64)
/* clang-format on */

#define CALL(number, function)                                                                     \
    {                                                                                              \
        OSSL_FUNC_##number, (void (*)(void))function                                               \
    }

/* These calls may come without a context, so each cipher needs its own. */
#define AS_FUNCTIONS(mode, name, bits, key_len)                                                    \
    static void *new_##mode##bits(void *provider)                                                  \
    {                                                                                              \
        (void)provider;                                                                            \
        return new_cipher(&mode_##mode, key_len);                                                  \
    }                                                                                              \
    static int describe_##mode##bits(OSSL_PARAM parameters[])                                      \
    {                                                                                              \
        return describe_cipher(&mode_##mode, key_len, parameters);                                 \
    }                                                                                              \
    static const OSSL_PARAM *gettable_##mode##bits(void *context, void *provider)                  \
    {                                                                                              \
        (void)context, (void)provider;                                                             \
        return mode_##mode.gettable;                                                               \
    }                                                                                              \
    static const OSSL_PARAM *settable_##mode##bits(void *context, void *provider)                  \
    {                                                                                              \
        (void)context, (void)provider;                                                             \
        return mode_##mode.settable;                                                               \
    }                                                                                              \
    static const OSSL_DISPATCH calls_##mode##bits[] = {                                            \
        CALL(CIPHER_NEWCTX, new_##mode##bits),                                                     \
        CALL(CIPHER_FREECTX, free_cipher),                                                         \
        CALL(CIPHER_DUPCTX, copy_cipher),                                                          \
        CALL(CIPHER_ENCRYPT_INIT, start_encrypting),                                               \
        CALL(CIPHER_DECRYPT_INIT, start_decrypting),                                               \
        CALL(CIPHER_UPDATE, update_cipher),                                                        \
        CALL(CIPHER_FINAL, finish_cipher),                                                         \
        CALL(CIPHER_CIPHER, run_cipher),                                                           \
        CALL(CIPHER_GET_PARAMS, describe_##mode##bits),                                            \
        CALL(CIPHER_GET_CTX_PARAMS, get_parameters),                                               \
        CALL(CIPHER_SET_CTX_PARAMS, set_parameters),                                               \
        CALL(CIPHER_GETTABLE_PARAMS, list_description),                                            \
        CALL(CIPHER_GETTABLE_CTX_PARAMS, gettable_##mode##bits),                                   \
        CALL(CIPHER_SETTABLE_CTX_PARAMS, settable_##mode##bits),                                   \
        {0, NULL},                                                                                 \
    };
EACH_CIPHER(AS_FUNCTIONS)

#define AS_ALGORITHM(mode, name, bits, key_len)                                                    \
    {"AES-" #bits "-" name, "provider=aes-ise", calls_##mode##bits, NULL},
static const OSSL_ALGORITHM ciphers[] = {EACH_CIPHER(AS_ALGORITHM){NULL, NULL, NULL, NULL}};

typedef struct provider {
    bool has_unit;
    char units[128];
} provider;

/* It declines by offering nothing.  A failure to load would be an error in every program. */
static const OSSL_ALGORITHM *query(void *opaque, int operation, int *may_not_cache)
{
    const provider *self = opaque;

    *may_not_cache = 0;
    return self->has_unit && operation == OSSL_OP_CIPHER ? ciphers : NULL;
}

static const OSSL_PARAM *list_facts(void *self)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
        OSSL_PARAM_END,
    };

    (void)self;
    return list;
}

static int get_facts(void *opaque, OSSL_PARAM parameters[])
{
    const provider *self = opaque;
    int is_good = 1;

    for (OSSL_PARAM *each = parameters; each && each->key; each++) {
        if (is_named(each, OSSL_PROV_PARAM_NAME))
            is_good &= OSSL_PARAM_set_utf8_ptr(each, "AES on the aes-ise units");
        else if (is_named(each, OSSL_PROV_PARAM_VERSION))
            is_good &= OSSL_PARAM_set_utf8_ptr(each, PROVIDER_VERSION);
        else if (is_named(each, OSSL_PROV_PARAM_BUILDINFO))
            is_good &= OSSL_PARAM_set_utf8_ptr(each, self->units);
        else if (is_named(each, OSSL_PROV_PARAM_STATUS))
            is_good &= OSSL_PARAM_set_int(each, self->has_unit);
    }
    return is_good;
}

static void tear_down(void *self)
{
    OPENSSL_free(self);
}

__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *core,
                                                              const OSSL_DISPATCH *given,
                                                              const OSSL_DISPATCH **offered,
                                                              void **context)
{
    static const OSSL_DISPATCH calls[] = {
        CALL(PROVIDER_QUERY_OPERATION, query),
        CALL(PROVIDER_GETTABLE_PARAMS, list_facts),
        CALL(PROVIDER_GET_PARAMS, get_facts),
        CALL(PROVIDER_TEARDOWN, tear_down),
        {0, NULL},
    };
    const libaes_detection *found = libaes_detect();
    provider *self = OPENSSL_zalloc(sizeof *self);

    (void)core, (void)given;
    if (!self)
        return 0;
    self->has_unit = strcmp(found->backend_units, "none") != 0;
    if (self->has_unit)
        snprintf(self->units, sizeof self->units, "back end %s, hash %s", found->backend,
                 found->hash);
    else
        snprintf(self->units, sizeof self->units, "this CPU has no AES unit");
    *offered = calls;
    *context = self;
    return 1;
}
