/* Types that the modes' keys and contexts are made of.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_COMMON_H
#define LIBAES_MODES_COMMON_H

#include <libaes/block.h>
#include <libaes/ghash.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The types of libaes_set_enc_key, libaes_set_dec_key and every back end's own pair. */
typedef int libaes_enc_key_setter(libaes_enc_key *, const void *key, size_t key_len);
typedef int libaes_dec_key_setter(libaes_dec_key *, const void *key, size_t key_len);

/* The rest is private. */

typedef union libaes_block {
    uint32_t word[4];
    uint8_t byte[16];
    libaes_ghash_state hash;
} libaes_block;

/* A running CBC-MAC, GHASH or POLYVAL, and the bytes that it has not yet taken in. */
typedef struct libaes_mac_state {
    libaes_block sum, pending;
    size_t pending_len;
} libaes_mac_state;

#ifdef __cplusplus
}
#endif

#endif
