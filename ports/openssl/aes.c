/* OpenSSL's AES on libaes.  An AES_KEY holds a libaes key.  SPDX-License-Identifier: MIT */
#define OPENSSL_SUPPRESS_DEPRECATED
#include "hooks.h"

#include "libaes_choice.h"
#include "modes/xts.h"
#include "overlap.h"
#include <crypto/aes_platform.h>

_Static_assert(sizeof(libaes_schedule) <= sizeof(AES_KEY), "a libaes key must fit in an AES_KEY");
_Static_assert(_Alignof(libaes_schedule) <= _Alignof(AES_KEY), "and need no more alignment");

enum { MISSING_ARGUMENT = -1, WRONG_KEY_SIZE = -2 };

static int check_key_arguments(const unsigned char *bytes, int bits, const AES_KEY *key)
{
    if (!bytes || !key)
        return MISSING_ARGUMENT;
    return bits == 128 || bits == 192 || bits == 256 ? 0 : WRONG_KEY_SIZE;
}

int AES_set_encrypt_key(const unsigned char *bytes, const int bits, AES_KEY *key)
{
    TRY(check_key_arguments(bytes, bits, key));
    return libaes_port_choice.set_enc_key((libaes_enc_key *)key, bytes, (size_t)bits / 8);
}

int AES_set_decrypt_key(const unsigned char *bytes, const int bits, AES_KEY *key)
{
    TRY(check_key_arguments(bytes, bits, key));
    return libaes_port_choice.set_dec_key((libaes_dec_key *)key, bytes, (size_t)bits / 8);
}

void AES_encrypt(const unsigned char *in, unsigned char *out, const AES_KEY *key)
{
    crypt_block(schedule_of(key), in, out);
}

void AES_decrypt(const unsigned char *in, unsigned char *out, const AES_KEY *key)
{
    crypt_block(schedule_of(key), in, out);
}

void libaes_openssl_ecb(const unsigned char *in, unsigned char *out, size_t len, const AES_KEY *key,
                        const int encrypt)
{
    (void)encrypt;
    libaes_bulk_ecb(schedule_of(key), in_place_if_overlapping(in, out, len), out, len / 16);
}

void libaes_openssl_cbc(const unsigned char *in, unsigned char *out, size_t len, const AES_KEY *key,
                        unsigned char *iv, const int encrypt)
{
    libaes_bulk_loop *loop = encrypt ? libaes_bulk_cbc_encrypt : libaes_bulk_cbc_decrypt;
    size_t tail = len % 16, whole = len - tail;
    libaes_block chain;
    in = in_place_if_overlapping(in, out, len);
    libaes_copy_block(&chain, iv);
    loop(schedule_of(key), chain.word, in, out, whole / 16);
    libaes_copy_block(iv, &chain);
    /* EVP_Cipher passes on a partial block, which OpenSSL has its own way with. */
    if (tail > 0)
        AES_cbc_encrypt(in + whole, out + whole, tail, key, iv, encrypt);
}

void libaes_openssl_ctr32(const unsigned char *in, unsigned char *out, size_t blocks,
                          const void *key, const unsigned char first[16])
{
    libaes_block counter;
    libaes_copy_block(&counter, first);
    libaes_bulk_ctr32(key, counter.word, in_place_if_overlapping(in, out, 16 * blocks), out,
                      blocks);
}

/* OpenSSL has checked the length. */
static void crypt_xts(const unsigned char *in, unsigned char *out, size_t len, const AES_KEY *key,
                      const AES_KEY *tweak_key, const unsigned char tweak[16], bool decrypt)
{
    libaes_xts_message(schedule_of(key), (const libaes_enc_key *)tweak_key, tweak,
                       in_place_if_overlapping(in, out, len), out, 8 * len, decrypt);
}

void libaes_openssl_xts_encrypt(const unsigned char *in, unsigned char *out, size_t len,
                                const AES_KEY *key, const AES_KEY *tweak_key,
                                const unsigned char tweak[16])
{
    crypt_xts(in, out, len, key, tweak_key, tweak, false);
}

void libaes_openssl_xts_decrypt(const unsigned char *in, unsigned char *out, size_t len,
                                const AES_KEY *key, const AES_KEY *tweak_key,
                                const unsigned char tweak[16])
{
    crypt_xts(in, out, len, key, tweak_key, tweak, true);
}
