/* OpenSSL's AES under its own modes, without the EVP layer.  SPDX-License-Identifier: MIT */

#include <crypto/modes.h>
#include <openssl/aes.h>

#include "harness.h"

static AES_KEY aes;
static GCM128_CONTEXT gcm;
static struct {
    uint8_t keystream[16];
    unsigned used;
} ctr;

#define ENCRYPT ((block128_f)AES_encrypt)
#define DECRYPT ((block128_f)AES_decrypt)
#define SET_ENC_KEY AES_set_encrypt_key(key, 8 * key_bytes, &aes)
#define SET_DEC_KEY AES_set_decrypt_key(key, 8 * key_bytes, &aes)

KEY_EXPANSION(key_expansion, SET_ENC_KEY, AES_encrypt(in, out, &aes))
KEY_EXPANSION(key_expansion_decrypt, SET_DEC_KEY, AES_decrypt(in, out, &aes))
OPERATION(encrypt, SET_ENC_KEY, AES_encrypt(in, out, &aes))
OPERATION(decrypt, SET_DEC_KEY, AES_decrypt(in, out, &aes))
OPERATION(cbc_encrypt, SET_ENC_KEY, CRYPTO_cbc128_encrypt(in, out, length, &aes, iv, ENCRYPT))
OPERATION(cbc_decrypt, SET_DEC_KEY, CRYPTO_cbc128_decrypt(in, out, length, &aes, iv, DECRYPT))
STEPS(ctr, ctr.used = 0, SET_ENC_KEY,
      CRYPTO_ctr128_encrypt(in, out, length, &aes, iv, ctr.keystream, &ctr.used, ENCRYPT), )
OPERATION(gcm_seal, (SET_ENC_KEY, CRYPTO_gcm128_init(&gcm, &aes, ENCRYPT)),
          (CRYPTO_gcm128_setiv(&gcm, iv, NONCE_BYTES), CRYPTO_gcm128_aad(&gcm, aad, aad_bytes),
           CRYPTO_gcm128_encrypt(&gcm, in, out, length), CRYPTO_gcm128_tag(&gcm, tag, TAG_BYTES)))

#include "harness_main.h"
