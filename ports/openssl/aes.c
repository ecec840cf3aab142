/* OpenSSL's AES on libaes.  An AES_KEY holds a libaes key.  SPDX-License-Identifier: MIT */
#define OPENSSL_SUPPRESS_DEPRECATED
#include "hooks.h"

#include "libaes_choice.h"
#include "overlap.h"
#include <crypto/aes_platform.h>
#include <libaes/bulk.h>

_Static_assert(sizeof(libaes_enc_key) <= sizeof(AES_KEY) &&
                   sizeof(libaes_dec_key) <= sizeof(AES_KEY),
               "a libaes key must fit in an AES_KEY");
_Static_assert(_Alignof(libaes_enc_key) <= _Alignof(AES_KEY), "and need no more alignment");

#define ENC(key) ((const libaes_enc_key *)(key))
#define DEC(key) ((const libaes_dec_key *)(key))

enum { MISSING_ARGUMENT = -1, WRONG_KEY_SIZE = -2 };

static int check_key_arguments(const unsigned char *bytes, int bits, const AES_KEY *key)
{
    if (!bytes || !key)
        return MISSING_ARGUMENT;
    return bits == 128 || bits == 192 || bits == 256 ? 0 : WRONG_KEY_SIZE;
}

int AES_set_encrypt_key(const unsigned char *bytes, const int bits, AES_KEY *key)
{
    int error = check_key_arguments(bytes, bits, key);
    if (error)
        return error;
    return libaes_port_choice.set_enc_key((libaes_enc_key *)key, bytes, (size_t)bits / 8);
}

int AES_set_decrypt_key(const unsigned char *bytes, const int bits, AES_KEY *key)
{
    int error = check_key_arguments(bytes, bits, key);
    if (error)
        return error;
    return libaes_port_choice.set_dec_key((libaes_dec_key *)key, bytes, (size_t)bits / 8);
}

void AES_encrypt(const unsigned char *in, unsigned char *out, const AES_KEY *key)
{
    libaes_encrypt(ENC(key), in, out);
}

void AES_decrypt(const unsigned char *in, unsigned char *out, const AES_KEY *key)
{
    libaes_decrypt(DEC(key), in, out);
}

/* The hooks cannot fail, since OpenSSL has checked their arguments. */
void libaes_openssl_ecb(const unsigned char *in, unsigned char *out, size_t len, const AES_KEY *key,
                        const int encrypt)
{
    size_t whole = len / 16 * 16;
    in = in_place_if_overlapping(in, out, whole);
    if (encrypt)
        libaes_ecb_encrypt(ENC(key), in, out, whole);
    else
        libaes_ecb_decrypt(DEC(key), in, out, whole);
}

void libaes_openssl_cbc(const unsigned char *in, unsigned char *out, size_t len, const AES_KEY *key,
                        unsigned char *iv, const int encrypt)
{
    size_t tail = len % 16, whole = len - tail;
    in = in_place_if_overlapping(in, out, len);
    if (encrypt)
        libaes_cbc_encrypt(ENC(key), iv, in, out, whole);
    else
        libaes_cbc_decrypt(DEC(key), iv, in, out, whole);
    /* EVP_Cipher passes on a partial block, which OpenSSL has its own way with. */
    if (tail > 0)
        AES_cbc_encrypt(in + whole, out + whole, tail, key, iv, encrypt);
}

void libaes_openssl_ctr32(const unsigned char *in, unsigned char *out, size_t blocks,
                          const void *key, const unsigned char first[16])
{
    _Alignas(uint32_t) uint8_t counter[16];
    size_t len = 16 * blocks;
    memcpy(counter, first, sizeof counter);
    libaes_ctr32_encrypt(ENC(key), counter, in_place_if_overlapping(in, out, len), out, len);
}

void libaes_openssl_xts_encrypt(const unsigned char *in, unsigned char *out, size_t len,
                                const AES_KEY *key, const AES_KEY *tweak_key,
                                const unsigned char tweak[16])
{
    in = in_place_if_overlapping(in, out, len);
    libaes_xts_encrypt_with(ENC(key), ENC(tweak_key), tweak, in, out, len);
}

void libaes_openssl_xts_decrypt(const unsigned char *in, unsigned char *out, size_t len,
                                const AES_KEY *key, const AES_KEY *tweak_key,
                                const unsigned char tweak[16])
{
    in = in_place_if_overlapping(in, out, len);
    libaes_xts_decrypt_with(DEC(key), ENC(tweak_key), tweak, in, out, len);
}
