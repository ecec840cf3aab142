/* Stands in for the headers that OpenSSL's Configure writes.  SPDX-License-Identifier: MIT */

#ifndef __ASSEMBLER__
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define OPENSSL_NO_OCB
#define OPENSSL_NO_SIV
#define OSSL_DEPRECATEDIN_3_0
#define OPENSSL_malloc malloc
#define OPENSSL_clear_free(pointer, size) free(pointer)
#define CRYPTO_memcmp memcmp
#endif
