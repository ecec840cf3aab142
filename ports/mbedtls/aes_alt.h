/* Mbed TLS's AES contexts, for MBEDTLS_AES_ALT.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MBEDTLS_AES_ALT_H
#define LIBAES_MBEDTLS_AES_ALT_H

#include "libaes_choice.h"

typedef struct mbedtls_aes_context {
    union {
        libaes_enc_key enc;
        libaes_dec_key dec;
    } MBEDTLS_PRIVATE(key);
} mbedtls_aes_context;

typedef struct mbedtls_aes_xts_context {
    mbedtls_aes_context MBEDTLS_PRIVATE(data), MBEDTLS_PRIVATE(tweak);
} mbedtls_aes_xts_context;

#endif
