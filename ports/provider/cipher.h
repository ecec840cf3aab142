/* What the provider's ciphers share.  SPDX-License-Identifier: MIT

   OpenSSL's manual page provider-cipher(7) describes the calls.  Where it is silent, the ciphers do
   as those of the default provider, since programs rely on that. */
#ifndef CIPHER_H
#define CIPHER_H

#include <libaes/bulk.h>
#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/params.h>
#include <openssl/proverr.h>
#include <stdbool.h>
#include <string.h>

enum { BLOCK = 16 };

/* Returns failure from the calling function, with a reason on OpenSSL's queue. */
#define NEED(condition, reason)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ERR_raise(ERR_LIB_PROV, PROV_R_##reason);                                              \
            return 0;                                                                              \
        }                                                                                          \
    } while (0)

/* The start of every mode's context. */
typedef struct cipher {
    const struct mode *mode;
    size_t key_len, iv_len;
    bool encrypts, has_key;
} cipher;

/* The functions return 1 or 0, as OpenSSL's do.  Those for a parameter ignore one that they do not
   know. */
typedef struct mode {
    unsigned number; /* EVP_CIPH_..._MODE */
    size_t context_size, block_size, iv_len;
    void (*prepare)(cipher *);    /* a new context, of zeros; may be null */
    void (*after_copy)(cipher *); /* mends its pointers; may be null */
    int (*set_iv)(cipher *, const uint8_t *iv,
                  size_t len); /* at every start, with or without one */
    int (*set_key)(cipher *, const uint8_t *key);
    OSSL_FUNC_cipher_update_fn *update;
    OSSL_FUNC_cipher_final_fn *final;
    OSSL_FUNC_cipher_cipher_fn *crypt;
    int (*get)(cipher *, OSSL_PARAM *);
    int (*set)(cipher *, const OSSL_PARAM *);
    const OSSL_PARAM *gettable, *settable;
} mode;

extern const mode mode_ecb, mode_cbc, mode_ctr, mode_xts, mode_gcm, mode_ccm;

void *new_cipher(const mode *, size_t key_len);
int describe_cipher(const mode *, size_t key_len, OSSL_PARAM[]);
OSSL_FUNC_cipher_freectx_fn free_cipher;
OSSL_FUNC_cipher_dupctx_fn copy_cipher;
OSSL_FUNC_cipher_encrypt_init_fn start_encrypting;
OSSL_FUNC_cipher_decrypt_init_fn start_decrypting;
OSSL_FUNC_cipher_update_fn update_cipher;
OSSL_FUNC_cipher_final_fn finish_cipher;
OSSL_FUNC_cipher_cipher_fn run_cipher;
OSSL_FUNC_cipher_get_ctx_params_fn get_parameters;
OSSL_FUNC_cipher_set_ctx_params_fn set_parameters;
OSSL_FUNC_cipher_gettable_params_fn list_description;

/* A final call that has nothing to add. */
OSSL_FUNC_cipher_final_fn finish_with_nothing;

/* The caller may ask for a copy of the bytes, or for their address. */
int give_bytes(OSSL_PARAM *, const void *bytes, size_t len);

/* Several parameters pass for each record, so the first letter saves most of the calls. */
static inline bool is_named(const OSSL_PARAM *parameter, const char *name)
{
    return parameter->key[0] == name[0] && !strcmp(parameter->key, name);
}

#define BYTES_PARAMETER(name) OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_##name, NULL, 0)
#define SIZE_PARAMETER(name) OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_##name, NULL)
#define UINT_PARAMETER(name) OSSL_PARAM_uint(OSSL_CIPHER_PARAM_##name, NULL)
#define ALWAYS_GETTABLE                                                                            \
    SIZE_PARAMETER(KEYLEN), SIZE_PARAMETER(IVLEN), BYTES_PARAMETER(IV), BYTES_PARAMETER(UPDATED_IV)

/* The IV of a mode without a tag: as it was given, and as it stands now. */
typedef struct chain {
    uint8_t first[BLOCK], now[BLOCK];
} chain;

int restart_chain(chain *, const uint8_t *iv, size_t len);
int get_from_chain(const cipher *, const chain *, OSSL_PARAM *);

#endif
