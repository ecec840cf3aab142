/* Adding PKCS#7 padding.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_pkcs7_encrypt(const void *key, uint8_t iv[16], const void *in, void *out, size_t len,
                         size_t out_size, size_t *out_len, libaes_bulk_loop *loop)
{
    size_t tail = len % 16, whole = len - tail;
    TRY(check_key(key));
    REQUIRE(iv && present(in, len), LIBAES_ERR_ARGUMENT);
    REQUIRE(len <= SIZE_MAX - 16, LIBAES_ERR_LENGTH);
    TRY(check_room(out, out_size, out_len, whole + 16));
    REQUIRE(in == out || len == 0 || !overlap(in, len, out, whole + 16), LIBAES_ERR_OVERLAP);

    libaes_block chain, last;
    libaes_copy_block(&chain, iv);
    for (size_t i = 0; i < 16; i++)
        last.byte[i] = i < tail ? ((const uint8_t *)in)[whole + i] : (uint8_t)(16 - tail);
    loop(key, chain.word, in, out, whole / 16);
    loop(key, chain.word, &last, &last, 1);
    libaes_copy_block((uint8_t *)out + whole, &last);
    libaes_copy_block(iv, &chain);
    *out_len = whole + 16;
    return LIBAES_OK;
}
