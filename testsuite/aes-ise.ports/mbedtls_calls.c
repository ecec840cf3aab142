/* Prints the results of calls that the self-tests do not make.  mbedtls.exp links this with the
   stock AES and with the port, and compares. */
#include <mbedtls/aes.h>
#include <mbedtls/gcm.h>
#include <stdio.h>
#include <string.h>

enum { LEN = 200, AHEAD = 13 };

static unsigned char key[64], text[AHEAD + LEN], iv[16], keystream[16], tag[16];
static size_t used;

static void reset(void)
{
    for (size_t i = 0; i < sizeof text; i++)
        key[i % sizeof key] = text[i] = (unsigned char)(7 * i);
    memset(iv, 0xFF, sizeof iv);
    memset(tag, 0, sizeof tag);
    used = 0;
}

static unsigned digest(const unsigned char *bytes, size_t len)
{
    unsigned sum = 0;
    while (len-- > 0)
        sum = sum * 16777619 ^ *bytes++;
    return sum;
}

static void show(int line, int status)
{
    printf("%d: %d %08x %08x %08x %zu\n", line, status, digest(text, LEN), digest(iv, 16),
           digest(tag, 16), used);
}

#define SHOW(call) show(__LINE__, mbedtls_##call)

static void streams(mbedtls_aes_context *aes)
{
    for (size_t len = 0; len < 70; len += 3) {
        unsigned char *at = text + len % 8;
        SHOW(aes_crypt_ctr(aes, len, &used, iv, keystream, at, at));
    }
    for (size_t len = 0; len < 70; len += 3) {
        SHOW(aes_crypt_ofb(aes, len, &used, iv, text, text));
        SHOW(aes_crypt_cfb128(aes, len % 2, len, &used, iv, text, text));
        SHOW(aes_crypt_cfb8(aes, len % 2, len, iv, text, text));
        SHOW(aes_crypt_cbc(aes, MBEDTLS_AES_ENCRYPT, len, iv, text, text));
    }
    used = 16;
    SHOW(aes_crypt_ctr(aes, 1, &used, iv, keystream, text, text));
    SHOW(aes_crypt_ecb(aes, 2, text, text));
    SHOW(aes_setkey_enc(aes, key, 129));
}

static void xts(void)
{
    mbedtls_aes_xts_context xts;
    /* In place, the stock code overwrites a last partial block before it reads it. */
    unsigned char sealed[LEN];
    mbedtls_aes_xts_init(&xts);
    memcpy(key + 16, key, 16);
    SHOW(aes_xts_setkey_enc(&xts, key, 384));
    for (size_t len = 15; len < LEN; len += 23) {
        SHOW(aes_xts_setkey_enc(&xts, key, 256));
        SHOW(aes_crypt_xts(&xts, MBEDTLS_AES_ENCRYPT, len, iv, text, sealed));
        SHOW(aes_xts_setkey_dec(&xts, key, 512));
        SHOW(aes_crypt_xts(&xts, MBEDTLS_AES_DECRYPT, len, iv, sealed, text));
    }
    mbedtls_aes_xts_free(&xts);
}

static void gcm(mbedtls_cipher_id_t cipher)
{
    mbedtls_gcm_context first, moved;
    size_t written;
    mbedtls_gcm_init(&first);
    SHOW(gcm_setkey(&first, cipher, key, 128));
    SHOW(gcm_setkey(&first, cipher, key, 256));
    for (size_t tag_len = 4; tag_len <= 16; tag_len++) {
        /* TLS decrypts a record to an earlier place in the same buffer. */
        unsigned char *sealed = text + AHEAD;
        SHOW(gcm_crypt_and_tag(&first, MBEDTLS_GCM_ENCRYPT, 99, iv, tag_len, key, 21, sealed,
                               sealed, tag_len, tag));
        tag[0] ^= tag_len == 9;
        SHOW(gcm_auth_decrypt(&first, 99, iv, tag_len, key, 21, tag, tag_len, sealed, text));
    }
    SHOW(gcm_starts(&first, MBEDTLS_GCM_DECRYPT, iv, 0));
    SHOW(gcm_starts(&first, MBEDTLS_GCM_DECRYPT, iv, 12));
    SHOW(gcm_update_ad(&first, key, 5));
    SHOW(gcm_update(&first, text, 21, text, 20, &written));
    SHOW(gcm_update(&first, text, 21, text + 1, 21, &written));
    SHOW(gcm_update(&first, text, 21, text, 21, &written));
    moved = first;
    mbedtls_gcm_init(&first);
    SHOW(gcm_update(&moved, text + 21, 50, text + 21, 50, &written));
    SHOW(gcm_finish(&moved, NULL, 0, &written, tag, 3));
    SHOW(gcm_finish(&moved, NULL, 0, &written, tag, 16));
    mbedtls_gcm_free(&moved);
}

int main(void)
{
    mbedtls_aes_context aes;
    reset();
    mbedtls_aes_init(&aes);
    SHOW(aes_setkey_enc(&aes, key, 192));
    streams(&aes);
    mbedtls_aes_free(&aes);
    xts();
    gcm(MBEDTLS_CIPHER_ID_AES);
    gcm(MBEDTLS_CIPHER_ID_ARIA);
    gcm(MBEDTLS_CIPHER_ID_CAMELLIA);
    return 0;
}
