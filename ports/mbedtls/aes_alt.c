/* Mbed TLS's AES module on libaes.  SPDX-License-Identifier: MIT */
#define MBEDTLS_ALLOW_PRIVATE_ACCESS
#include <mbedtls/aes.h>

#include "overlap.h"
#include "status.h"
#include <libaes/bulk.h>

static int translate(int status)
{
    return status == LIBAES_OK               ? 0
           : status == LIBAES_ERR_KEY_LENGTH ? MBEDTLS_ERR_AES_INVALID_KEY_LENGTH
           : status == LIBAES_ERR_LENGTH     ? MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH
                                             : MBEDTLS_ERR_AES_BAD_INPUT_DATA;
}

static size_t key_bytes(unsigned bits)
{
    return bits % 8 == 0 ? bits / 8 : 0;
}

#define REQUIRE_INPUT(condition) REQUIRE(condition, MBEDTLS_ERR_AES_BAD_INPUT_DATA)
#define REQUIRE_MODE(mode) REQUIRE_INPUT(mode == MBEDTLS_AES_ENCRYPT || mode == MBEDTLS_AES_DECRYPT)
#define REQUIRE_KEY(aes) REQUIRE_INPUT(libaes_enc_key_is_set(&(aes)->key.enc))

void mbedtls_aes_init(mbedtls_aes_context *aes)
{
    libaes_wipe(aes, sizeof *aes);
}

void mbedtls_aes_free(mbedtls_aes_context *aes)
{
    if (aes)
        libaes_wipe(aes, sizeof *aes);
}

int mbedtls_aes_setkey_enc(mbedtls_aes_context *aes, const unsigned char *key, unsigned bits)
{
    return translate(libaes_port_choice.set_enc_key(&aes->key.enc, key, key_bytes(bits)));
}

int mbedtls_aes_setkey_dec(mbedtls_aes_context *aes, const unsigned char *key, unsigned bits)
{
    return translate(libaes_port_choice.set_dec_key(&aes->key.dec, key, key_bytes(bits)));
}

int mbedtls_aes_crypt_ecb(mbedtls_aes_context *aes, int mode, const unsigned char in[16],
                          unsigned char out[16])
{
    REQUIRE_MODE(mode);
    REQUIRE_KEY(aes);
    if (mode == MBEDTLS_AES_ENCRYPT)
        libaes_encrypt(&aes->key.enc, in, out);
    else
        libaes_decrypt(&aes->key.dec, in, out);
    return 0;
}

int mbedtls_internal_aes_encrypt(mbedtls_aes_context *aes, const unsigned char in[16],
                                 unsigned char out[16])
{
    return mbedtls_aes_crypt_ecb(aes, MBEDTLS_AES_ENCRYPT, in, out);
}

int mbedtls_internal_aes_decrypt(mbedtls_aes_context *aes, const unsigned char in[16],
                                 unsigned char out[16])
{
    return mbedtls_aes_crypt_ecb(aes, MBEDTLS_AES_DECRYPT, in, out);
}

int mbedtls_aes_crypt_cbc(mbedtls_aes_context *aes, int mode, size_t len, unsigned char iv[16],
                          const unsigned char *in, unsigned char *out)
{
    REQUIRE_MODE(mode);
    REQUIRE(len % 16 == 0, MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH);
    if (len == 0)
        return 0;
    REQUIRE_KEY(aes);
    in = in_place_if_overlapping(in, out, len);
    return translate(mode == MBEDTLS_AES_ENCRYPT
                         ? libaes_cbc_encrypt(&aes->key.enc, iv, in, out, len)
                         : libaes_cbc_decrypt(&aes->key.dec, iv, in, out, len));
}

int mbedtls_aes_crypt_cfb8(mbedtls_aes_context *aes, int mode, size_t len, unsigned char iv[16],
                           const unsigned char *in, unsigned char *out)
{
    REQUIRE_MODE(mode);
    REQUIRE_KEY(aes);
    in = in_place_if_overlapping(in, out, len);
    return translate(mode == MBEDTLS_AES_ENCRYPT
                         ? libaes_cfb8_encrypt(&aes->key.enc, iv, in, out, len)
                         : libaes_cfb8_decrypt(&aes->key.enc, iv, in, out, len));
}

/* Mbed TLS's caller keeps the latest block of keystream, and counts the bytes of it that are USED.
   Returns how many of the next LEN bytes that block still covers. */
static size_t covered_bytes(size_t used, size_t len)
{
    size_t left = (16 - used) % 16;
    return len < left ? len : left;
}

static void xor_bytes(unsigned char *out, const unsigned char *in, const unsigned char *keystream,
                      size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = in[i] ^ keystream[i];
}

/* The same, leaving the ciphertext in place of the keystream. */
static void feed_back(unsigned char *out, const unsigned char *in, unsigned char *keystream,
                      size_t len, int mode)
{
    for (size_t i = 0; i < len; i++) {
        unsigned char text = in[i];
        out[i] = text ^ keystream[i];
        keystream[i] = mode == MBEDTLS_AES_ENCRYPT ? out[i] : text;
    }
}

int mbedtls_aes_crypt_cfb128(mbedtls_aes_context *aes, int mode, size_t len, size_t *used,
                             unsigned char iv[16], const unsigned char *in, unsigned char *out)
{
    REQUIRE_MODE(mode);
    REQUIRE_INPUT(*used < 16);
    REQUIRE_KEY(aes);
    const libaes_enc_key *key = &aes->key.enc;
    size_t head = covered_bytes(*used, len), tail = (len - head) % 16, whole = len - head - tail;
    in = in_place_if_overlapping(in, out, len);
    feed_back(out, in, iv + *used, head, mode);
    TRY(translate(mode == MBEDTLS_AES_ENCRYPT
                      ? libaes_cfb128_encrypt(key, iv, in + head, out + head, whole)
                      : libaes_cfb128_decrypt(key, iv, in + head, out + head, whole)));
    if (tail > 0) {
        libaes_encrypt(key, iv, iv);
        feed_back(out + len - tail, in + len - tail, iv, tail, mode);
    }
    *used = (*used + len) % 16;
    return 0;
}

int mbedtls_aes_crypt_ofb(mbedtls_aes_context *aes, size_t len, size_t *used, unsigned char iv[16],
                          const unsigned char *in, unsigned char *out)
{
    REQUIRE_INPUT(*used < 16);
    REQUIRE_KEY(aes);
    size_t head = covered_bytes(*used, len);
    in = in_place_if_overlapping(in, out, len);
    xor_bytes(out, in, iv + *used, head);
    TRY(translate(libaes_ofb_encrypt(&aes->key.enc, iv, in + head, out + head, len - head)));
    *used = (*used + len) % 16;
    return 0;
}

int mbedtls_aes_crypt_ctr(mbedtls_aes_context *aes, size_t len, size_t *used,
                          unsigned char counter[16], unsigned char keystream[16],
                          const unsigned char *in, unsigned char *out)
{
    static const uint32_t zeros[4];
    REQUIRE_INPUT(*used < 16);
    REQUIRE_KEY(aes);
    size_t head = covered_bytes(*used, len);
    in = in_place_if_overlapping(in, out, len);
    xor_bytes(out, in, keystream + *used, head);
    if (len > head) {
        /* The caller gets the keystream of the last block even if that block is whole. */
        size_t last = head + (len - head - 1) / 16 * 16;
        TRY(translate(
            libaes_ctr_encrypt(&aes->key.enc, counter, in + head, out + head, last - head)));
        TRY(translate(libaes_ctr_encrypt(&aes->key.enc, counter, zeros, keystream, 16)));
        xor_bytes(out + last, in + last, keystream, len - last);
    }
    *used = (*used + len) % 16;
    return 0;
}

void mbedtls_aes_xts_init(mbedtls_aes_xts_context *xts)
{
    libaes_wipe(xts, sizeof *xts);
}

void mbedtls_aes_xts_free(mbedtls_aes_xts_context *xts)
{
    if (xts)
        libaes_wipe(xts, sizeof *xts);
}

/* Mbed TLS takes equal halves, which libaes_xts_set_enc_key would refuse. */
static int set_tweak_key(mbedtls_aes_xts_context *xts, const unsigned char *key, unsigned bits)
{
    REQUIRE(bits == 256 || bits == 512, MBEDTLS_ERR_AES_INVALID_KEY_LENGTH);
    return mbedtls_aes_setkey_enc(&xts->tweak, key + bits / 16, bits / 2);
}

int mbedtls_aes_xts_setkey_enc(mbedtls_aes_xts_context *xts, const unsigned char *key,
                               unsigned bits)
{
    TRY(set_tweak_key(xts, key, bits));
    return mbedtls_aes_setkey_enc(&xts->data, key, bits / 2);
}

int mbedtls_aes_xts_setkey_dec(mbedtls_aes_xts_context *xts, const unsigned char *key,
                               unsigned bits)
{
    TRY(set_tweak_key(xts, key, bits));
    return mbedtls_aes_setkey_dec(&xts->data, key, bits / 2);
}

int mbedtls_aes_crypt_xts(mbedtls_aes_xts_context *xts, int mode, size_t len,
                          const unsigned char tweak[16], const unsigned char *in,
                          unsigned char *out)
{
    REQUIRE_MODE(mode);
    REQUIRE(len >= 16 && len <= LIBAES_XTS_MAX_LEN, MBEDTLS_ERR_AES_INVALID_INPUT_LENGTH);
    REQUIRE_KEY(&xts->data);
    const libaes_enc_key *tweak_key = &xts->tweak.key.enc;
    in = in_place_if_overlapping(in, out, len);
    return translate(
        mode == MBEDTLS_AES_ENCRYPT
            ? libaes_xts_encrypt_with(&xts->data.key.enc, tweak_key, tweak, in, out, len)
            : libaes_xts_decrypt_with(&xts->data.key.dec, tweak_key, tweak, in, out, len));
}
