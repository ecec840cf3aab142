/* Given to OpenSSL's AES and GCM sources with -include.  It turns on the hooks that they have for
   AES hardware, and the one that gcm128.patch adds.  SPDX-License-Identifier: MIT */
#define HWAES_CAPABLE 1
#define HWAES_set_encrypt_key AES_set_encrypt_key
#define HWAES_set_decrypt_key AES_set_decrypt_key
#define HWAES_encrypt AES_encrypt
#define HWAES_decrypt AES_decrypt
#define HWAES_ecb_encrypt libaes_openssl_ecb
#define HWAES_cbc_encrypt libaes_openssl_cbc
#define HWAES_ctr32_encrypt_blocks libaes_openssl_ctr32
#define HWAES_xts_encrypt libaes_openssl_xts_encrypt
#define HWAES_xts_decrypt libaes_openssl_xts_decrypt

#define GHASH_LIBAES
