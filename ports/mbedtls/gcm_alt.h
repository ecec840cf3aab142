/* Mbed TLS's GCM context, for MBEDTLS_GCM_ALT.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MBEDTLS_GCM_ALT_H
#define LIBAES_MBEDTLS_GCM_ALT_H

#include "libaes_choice.h"

typedef struct mbedtls_gcm_context {
    libaes_gcm_key MBEDTLS_PRIVATE(key);
    libaes_gcm MBEDTLS_PRIVATE(stream);
    int MBEDTLS_PRIVATE(mode);
    struct mbedtls_cipher_context_t *MBEDTLS_PRIVATE(other_cipher); /* null for AES */
} mbedtls_gcm_context;

#endif
