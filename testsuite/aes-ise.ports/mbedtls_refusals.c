/* A call that the port refuses leaves its output alone, even where that overlaps its input. */
#include <mbedtls/aes.h>
#include <mbedtls/gcm.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static const unsigned char key[16], original[64] = "no byte of this text may move";
static unsigned char text[64], iv[16];

static void check(const char *name, int status)
{
    int untouched = memcmp(text, original, sizeof text) == 0;
    printf("%s: %s\n", status != 0 && untouched ? "PASS" : "FAIL", name);
    memcpy(text, original, sizeof text);
}

int main(void)
{
    mbedtls_aes_context aes;
    mbedtls_gcm_context gcm;
    size_t written;
    memcpy(text, original, sizeof text);
    mbedtls_aes_init(&aes);
    check("CBC without a key",
          mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_DECRYPT, 32, iv, text + 4, text));
    mbedtls_aes_setkey_dec(&aes, key, 128);
    check("CBC of a part of a block",
          mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_DECRYPT, 33, iv, text + 4, text));

    mbedtls_gcm_init(&gcm);
    mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 128);
    check("GCM before its start", mbedtls_gcm_update(&gcm, text + 4, 32, text, 32, &written));
    mbedtls_gcm_starts(&gcm, MBEDTLS_GCM_DECRYPT, iv, 12);
    check("GCM into too little room", mbedtls_gcm_update(&gcm, text + 4, 32, text, 31, &written));
    /* To come near the limit of 64 GiB honestly would take hours. */
    gcm.MBEDTLS_PRIVATE(stream).len = (UINT64_C(1) << 36) - 48;
    check("GCM beyond its longest message",
          mbedtls_gcm_update(&gcm, text + 4, 32, text, 32, &written));
    return 0;
}
