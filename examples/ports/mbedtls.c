/* An ordinary Mbed TLS program: one message in CTR, then one in GCM.
   SPDX-License-Identifier: MIT */
#include "message.h"
#include <mbedtls/aes.h>
#include <mbedtls/gcm.h>

static int encrypt_ctr(mbedtls_aes_context *aes)
{
    unsigned char counter[16] = {0}, keystream[16];
    size_t used = 0;
    return mbedtls_aes_crypt_ctr(aes, sizeof text, &used, counter, keystream, text, text);
}

static int encrypt_gcm(mbedtls_gcm_context *gcm)
{
    return mbedtls_gcm_crypt_and_tag(gcm, MBEDTLS_GCM_ENCRYPT, sizeof text, iv, 12, NULL, 0, text,
                                     text, 16, tag);
}

int main(void)
{
    mbedtls_aes_context aes;
    mbedtls_gcm_context gcm;
    mbedtls_aes_init(&aes);
    mbedtls_gcm_init(&gcm);
    if (mbedtls_aes_setkey_enc(&aes, key, 128) || encrypt_ctr(&aes) ||
        mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 128) || encrypt_gcm(&gcm))
        return 1;
    mbedtls_aes_free(&aes);
    mbedtls_gcm_free(&gcm);
    print_result();
    return 0;
}
