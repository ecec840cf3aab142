/* PKCS#7 padding.  Removing it takes the same time whether it is good or bad.
   SPDX-License-Identifier: MIT */
#include "pkcs7.h"

#if MEMBER(encrypt)
int libaes_pkcs7_encrypt(const libaes_schedule *key, uint8_t iv[16], const void *in, void *out,
                         size_t len, size_t out_size, size_t *out_len, libaes_bulk_loop *loop)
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
#endif

#if MEMBER(decrypt)
/* All ones if A < B.  Both are below 2^31. */
INLINE uint32_t mask_if_less(uint32_t a, uint32_t b)
{
    return mask_of((a - b) >> 31);
}

/* Zeroes the padding, and returns all ones if it was good. */
static uint32_t strip(uint8_t last[16], uint32_t padding)
{
    uint32_t wrong = (padding - 1) >> 4;
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t inside = mask_if_less(opaque(15 - i), padding);
        wrong |= inside & (last[i] ^ padding);
        last[i] &= (uint8_t)~inside;
    }
    return mask_if_less(wrong, 1);
}

static void and_bytes(uint8_t *text, size_t len, uint32_t mask)
{
    uint8_t *end = text + len;
    for (; !is_aligned(text); text++)
        *text &= (uint8_t)mask;
    for (; end - text >= 16; text += 16) {
        block b = read_block(text);
        write_block(text, (block){{b.w[0] & mask, b.w[1] & mask, b.w[2] & mask, b.w[3] & mask}});
    }
    for (; text != end; text++)
        *text &= (uint8_t)mask;
}

int libaes_pkcs7_decrypt(const libaes_schedule *key, uint8_t iv[16], const void *in, void *out,
                         size_t len, size_t out_size, size_t *out_len, libaes_bulk_loop *loop)
{
    TRY(check_key(key));
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    REQUIRE(len > 0 && len % 16 == 0, LIBAES_ERR_LENGTH);
    TRY(check_room(out, out_size, out_len, len));
    TRY(check_text(in, out, len));

    libaes_block chain;
    libaes_copy_block(&chain, iv);
    loop(key, chain.word, in, out, len / 16);
    libaes_copy_block(iv, &chain);

    uint8_t *last = (uint8_t *)out + len - 16;
    uint32_t padding = last[15], good = strip(last, padding);
    and_bytes(out, len, good);
    *out_len = (len - padding) & (0 - (size_t)(good & 1));
    return -(int)(~good & -LIBAES_ERR_PADDING);
}
#endif
