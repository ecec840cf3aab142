/* OpenSSL through EVP, as a program uses the port.  SPDX-License-Identifier: MIT */

#include <openssl/evp.h>

#include "harness.h"

static EVP_CIPHER_CTX *context;
static int bench_written;

#define CIPHER(mode)                                                                               \
    (key_bytes == 16   ? EVP_aes_128_##mode()                                                      \
     : key_bytes == 24 ? EVP_aes_192_##mode()                                                      \
                       : EVP_aes_256_##mode())
#define SET_KEY(mode, encrypt)                                                                     \
    (context = EVP_CIPHER_CTX_new(),                                                               \
     EVP_CipherInit_ex(context, CIPHER(mode), NULL, key, NULL, encrypt))
#define SET_CBC_KEY(encrypt) (SET_KEY(cbc, encrypt), EVP_CIPHER_CTX_set_padding(context, 0))

#define START EVP_CipherInit_ex(context, NULL, NULL, NULL, iv, -1)
#define CRYPT                                                                                      \
    (EVP_CipherUpdate(context, out, &bench_written, in, (int)length),                              \
     EVP_CipherFinal_ex(context, out + bench_written, &bench_written))

OPERATION(cbc_encrypt, SET_CBC_KEY(1), (START, CRYPT))
OPERATION(cbc_decrypt, SET_CBC_KEY(0), (START, CRYPT))
OPERATION(ctr, SET_KEY(ctr, 1), (START, CRYPT))
OPERATION(gcm_seal, SET_KEY(gcm, 1),
          (START, EVP_CipherUpdate(context, NULL, &bench_written, aad, (int)aad_bytes), CRYPT,
           EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, TAG_BYTES, tag)))

#include "harness_main.h"
