/* Mbed TLS.  SPDX-License-Identifier: MIT */

#include <mbedtls/aes.h>
#include <mbedtls/ccm.h>
#include <mbedtls/gcm.h>

#include "harness.h"

/* The harness checks the output, which says more than the status does.  */
#pragma GCC diagnostic ignored "-Wunused-result"

static mbedtls_aes_context aes;
static mbedtls_aes_xts_context xts;
static mbedtls_gcm_context gcm;
static mbedtls_ccm_context ccm;
static struct {
    uint8_t keystream[16];
    size_t used;
} ctr;

#define SET_ENC_KEY mbedtls_aes_setkey_enc(&aes, key, 8 * key_bytes)
#define SET_DEC_KEY mbedtls_aes_setkey_dec(&aes, key, 8 * key_bytes)

KEY_EXPANSION(key_expansion, SET_ENC_KEY, mbedtls_internal_aes_encrypt(&aes, in, out))
KEY_EXPANSION(key_expansion_decrypt, SET_DEC_KEY, mbedtls_internal_aes_decrypt(&aes, in, out))
OPERATION(encrypt, SET_ENC_KEY, mbedtls_internal_aes_encrypt(&aes, in, out))
OPERATION(decrypt, SET_DEC_KEY, mbedtls_internal_aes_decrypt(&aes, in, out))
OPERATION(cbc_encrypt, SET_ENC_KEY,
          mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_ENCRYPT, length, iv, in, out))
OPERATION(cbc_decrypt, SET_DEC_KEY,
          mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_DECRYPT, length, iv, in, out))
STEPS(ctr, ctr.used = 0, SET_ENC_KEY,
      mbedtls_aes_crypt_ctr(&aes, length, &ctr.used, iv, ctr.keystream, in, out), )
OPERATION(xts_encrypt, mbedtls_aes_xts_setkey_enc(&xts, key, 16 * key_bytes),
          mbedtls_aes_crypt_xts(&xts, MBEDTLS_AES_ENCRYPT, length, iv, in, out))
OPERATION(gcm_seal, mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 8 * key_bytes),
          mbedtls_gcm_crypt_and_tag(&gcm, MBEDTLS_GCM_ENCRYPT, length, iv, NONCE_BYTES, aad,
                                    aad_bytes, in, out, TAG_BYTES, tag))
OPERATION(ccm_seal, mbedtls_ccm_setkey(&ccm, MBEDTLS_CIPHER_ID_AES, key, 8 * key_bytes),
          mbedtls_ccm_encrypt_and_tag(&ccm, length, iv, NONCE_BYTES, aad, aad_bytes, in, out, tag,
                                      TAG_BYTES))

#include "harness_main.h"
