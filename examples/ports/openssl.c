/* An ordinary EVP program: one message in CTR, then one in GCM.  SPDX-License-Identifier: MIT */
#include "message.h"
#include <openssl/evp.h>

static int encrypt(EVP_CIPHER_CTX *context)
{
    int written;
    return EVP_EncryptInit_ex(context, NULL, NULL, NULL, iv) &&
           EVP_EncryptUpdate(context, text, &written, text, sizeof text) &&
           EVP_EncryptFinal_ex(context, text + written, &written);
}

static int encrypt_gcm(EVP_CIPHER_CTX *context)
{
    return encrypt(context) && EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, tag);
}

int main(void)
{
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    if (!EVP_EncryptInit_ex(context, EVP_aes_128_ctr(), NULL, key, NULL) || !encrypt(context) ||
        !EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, key, NULL) || !encrypt_gcm(context))
        return 1;
    EVP_CIPHER_CTX_free(context);
    print_result();
    return 0;
}
