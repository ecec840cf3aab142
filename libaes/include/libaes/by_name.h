/* Every back end's functions by name.  SPDX-License-Identifier: MIT

   libaes_BACKEND_FUNCTION is the speed build of libaes_FUNCTION in block.h, and
   libaes_BACKEND_small_FUNCTION is the size build.  The caller needs no -maes-ise flag, but the CPU
   must have the back end's units. */
#ifndef LIBAES_BY_NAME_H
#define LIBAES_BY_NAME_H

#include "key.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A back end with a unit is MIPS32 code, which microMIPS can call only through a register. */
#ifdef __mips_micromips
#define LIBAES_ENTRY __attribute__((long_call))
#else
#define LIBAES_ENTRY
#endif

#define LIBAES_DECLARE_DIRECTION(prefix, enc, encrypt)                                             \
    LIBAES_ENTRY int prefix##_set_##enc##_key(libaes_##enc##_key *, const void *key,               \
                                              size_t key_len);                                     \
    LIBAES_ENTRY int prefix##_otf_##encrypt(const void *key, size_t key_len, const void *in,       \
                                            void *out);                                            \
    LIBAES_ENTRY void prefix##_set_##enc##_key_aligned128(libaes_##enc##_key_aligned128 *,         \
                                                          const uint32_t key[4]);                  \
    LIBAES_ENTRY void prefix##_##encrypt##_aligned128(const libaes_##enc##_key_aligned128 *,       \
                                                      const uint32_t in[4], uint32_t out[4]);      \
    LIBAES_ENTRY void prefix##_cbc_##encrypt##_aligned128(const libaes_##enc##_key_aligned128 *,   \
                                                          uint32_t iv[4], const uint32_t *in,      \
                                                          uint32_t *out, size_t blocks);           \
    LIBAES_ENTRY void prefix##_otf_##encrypt##_aligned128(const uint32_t key[4],                   \
                                                          const uint32_t in[4], uint32_t out[4]);

/* A speed build has code for each key size.  These link only that size, and return LIBAES_OK. */
#define LIBAES_DECLARE_KEY_SIZE(prefix)                                                            \
    LIBAES_ENTRY int prefix##_set_enc_key(libaes_enc_key *, const void *key);                      \
    LIBAES_ENTRY int prefix##_set_dec_key(libaes_dec_key *, const void *key);

#define LIBAES_BACKEND_ROW(name, units, constant_time, stateful, floor1, floor2, floor3, floor4)   \
    LIBAES_DECLARE_DIRECTION(libaes_##name, enc, encrypt)                                          \
    LIBAES_DECLARE_DIRECTION(libaes_##name, dec, decrypt)                                          \
    LIBAES_DECLARE_DIRECTION(libaes_##name##_small, enc, encrypt)                                  \
    LIBAES_DECLARE_DIRECTION(libaes_##name##_small, dec, decrypt)                                  \
    LIBAES_ENTRY int libaes_##name##_set_counter_key(libaes_enc_key *, const void *key,            \
                                                     size_t key_len);                              \
    LIBAES_DECLARE_KEY_SIZE(libaes_##name##_aes128)                                                \
    LIBAES_DECLARE_KEY_SIZE(libaes_##name##_aes192)                                                \
    LIBAES_DECLARE_KEY_SIZE(libaes_##name##_aes256)
#include <libaes/backends.def>
#undef LIBAES_BACKEND_ROW
#undef LIBAES_DECLARE_KEY_SIZE
#undef LIBAES_DECLARE_DIRECTION

#ifdef __cplusplus
}
#endif

#endif
