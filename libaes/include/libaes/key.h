/* Expanded keys.  Their members are private to libaes.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_KEY_H
#define LIBAES_KEY_H

#include <stddef.h>
#include <stdint.h>

#define LIBAES_BLOCK_SIZE 16

/* 60 words and a pointer, with no more than their natural alignment.  It may be copied. */
typedef struct libaes_schedule {
    uint32_t words[60];
    const struct libaes_cipher *cipher;
} libaes_schedule;

/* The constant description of one back end, direction and key size. */
typedef struct libaes_cipher {
    void (*block)(const libaes_schedule *, const void *in, void *out);
    const struct libaes_bulk *bulk; /* loops over many blocks; null in a small build */
    unsigned rounds;                /* 10, 12 or 14 */
} libaes_cipher;

typedef struct libaes_enc_key {
    libaes_schedule schedule;
} libaes_enc_key;

typedef struct libaes_dec_key {
    libaes_schedule schedule;
} libaes_dec_key;

/* Keys of the _aligned128 functions.  They do not record their back end. */
typedef struct libaes_enc_key_aligned128 {
    uint32_t words[44];
} libaes_enc_key_aligned128;

typedef struct libaes_dec_key_aligned128 {
    uint32_t words[44];
} libaes_dec_key_aligned128;

#endif
