/* PKCS#7 padding, for ECB and CBC.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_PKCS7_H
#define LIBAES_MODES_PKCS7_H

#include "blocks.h"

/* The checks and the work of the one-shot calls.  LOOP chains through IV. */
typedef int pkcs7_function(const libaes_schedule *, uint8_t iv[16], const void *in, void *out,
                           size_t len, size_t out_size, size_t *out_len, libaes_bulk_loop *loop);
pkcs7_function libaes_pkcs7_encrypt, libaes_pkcs7_decrypt;

#endif
