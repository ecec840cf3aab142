/* Mbed TLS's AES module on libaes.  SPDX-License-Identifier: MIT */
#define MBEDTLS_ALLOW_PRIVATE_ACCESS
#include <mbedtls/aes.h>

#include "modes/xts.h"
#include "overlap.h"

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
    REQUIRE_INPUT(is_live(aes));
    crypt_block(schedule_of(aes), in, out);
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
    in = in_place_if_overlapping(in, out, len);
    return translate(mode == MBEDTLS_AES_ENCRYPT
                         ? libaes_cbc_encrypt(&aes->key.enc, iv, in, out, len)
                         : libaes_cbc_decrypt(&aes->key.dec, iv, in, out, len));
}

int mbedtls_aes_crypt_cfb8(mbedtls_aes_context *aes, int mode, size_t len, unsigned char iv[16],
                           const unsigned char *in, unsigned char *out)
{
    REQUIRE_MODE(mode);
    in = in_place_if_overlapping(in, out, len);
    return translate(mode == MBEDTLS_AES_ENCRYPT
                         ? libaes_cfb8_encrypt(&aes->key.enc, iv, in, out, len)
                         : libaes_cfb8_decrypt(&aes->key.enc, iv, in, out, len));
}

/* Mbed TLS counts the bytes of a block that are used, and libaes those that are not. */
static size_t rest_of_block(size_t bytes)
{
    return (16 - bytes) % 16;
}

int mbedtls_aes_crypt_cfb128(mbedtls_aes_context *aes, int mode, size_t len, size_t *used,
                             unsigned char iv[16], const unsigned char *in, unsigned char *out)
{
    REQUIRE_MODE(mode);
    REQUIRE_INPUT(*used < 16);
    libaes_cfb128 cfb;
    libaes_cfb128_init(&cfb, &aes->key.enc, iv);
    cfb.unused = rest_of_block(*used);
    in = in_place_if_overlapping(in, out, len);
    TRY(translate(mode == MBEDTLS_AES_ENCRYPT ? libaes_cfb128_encrypt_update(&cfb, in, out, len)
                                              : libaes_cfb128_decrypt_update(&cfb, in, out, len)));
    *used = rest_of_block(cfb.unused);
    libaes_copy_block(iv, &cfb.feedback);
    wipe_block(&cfb.feedback);
    return 0;
}

int mbedtls_aes_crypt_ofb(mbedtls_aes_context *aes, size_t len, size_t *used, unsigned char iv[16],
                          const unsigned char *in, unsigned char *out)
{
    REQUIRE_INPUT(*used < 16);
    libaes_ofb ofb;
    libaes_ofb_init(&ofb, &aes->key.enc, iv);
    ofb.unused = rest_of_block(*used);
    TRY(translate(libaes_ofb_crypt(&ofb, in_place_if_overlapping(in, out, len), out, len)));
    *used = rest_of_block(ofb.unused);
    libaes_copy_block(iv, &ofb.keystream);
    wipe_block(&ofb.keystream);
    return 0;
}

int mbedtls_aes_crypt_ctr(mbedtls_aes_context *aes, size_t len, size_t *used,
                          unsigned char counter[16], unsigned char keystream[16],
                          const unsigned char *in, unsigned char *out)
{
    REQUIRE_INPUT(*used < 16);
    libaes_ctr ctr;
    libaes_ctr_init(&ctr, &aes->key.enc, counter);
    ctr.unused = rest_of_block(*used);
    libaes_copy_block(&ctr.keystream, keystream);
    TRY(translate(libaes_ctr_crypt(&ctr, in_place_if_overlapping(in, out, len), out, len)));
    *used = rest_of_block(ctr.unused);
    libaes_copy_block(counter, &ctr.counter);
    libaes_copy_block(keystream, &ctr.keystream);
    wipe_block(&ctr.keystream);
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
    REQUIRE_INPUT(is_live(&xts->data));
    return translate(libaes_xts_message(schedule_of(&xts->data), &xts->tweak.key.enc, tweak,
                                        in_place_if_overlapping(in, out, len), out, 8 * len,
                                        mode == MBEDTLS_AES_DECRYPT));
}
