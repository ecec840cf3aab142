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

/* The default setter for keys of `len` bytes.  If the compiler knows that length, a speed build
   then links no other key size. */
#if defined __GNUC__ && !LIBAES_SMALL
#define LIBAES_DEFINE_SETTER(enc, bits)                                                            \
    LIBAES_INLINE int libaes_set_##enc##_key_##bits(libaes_##enc##_key *expanded, const void *key, \
                                                    size_t key_len)                                \
    {                                                                                              \
        return key_len == bits / 8 ? LIBAES_IN_BACKEND(aes##bits##_set_##enc##_key)(expanded, key) \
                                   : (int)LIBAES_ERR_KEY_LENGTH;                                   \
    }
LIBAES_DEFINE_SETTER(enc, 128)
LIBAES_DEFINE_SETTER(enc, 192)
LIBAES_DEFINE_SETTER(enc, 256)
LIBAES_DEFINE_SETTER(dec, 128)
LIBAES_DEFINE_SETTER(dec, 192)
LIBAES_DEFINE_SETTER(dec, 256)
#undef LIBAES_DEFINE_SETTER

#define LIBAES_SETTER(setter, len)                                                                 \
    (!__builtin_constant_p(len) ? setter                                                           \
     : (len) == 32              ? setter##_256                                                     \
     : (len) == 24              ? setter##_192                                                     \
                                : setter##_128)
#else
#define LIBAES_SETTER(setter, len) setter
#endif
#define LIBAES_ENC_KEY_SETTER(len) LIBAES_SETTER(libaes_set_enc_key, len)
#define LIBAES_DEC_KEY_SETTER(len) LIBAES_SETTER(libaes_set_dec_key, len)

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
