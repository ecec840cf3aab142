/* DES, Triple-DES and IDEA in ECB and CBC: link with -llegacy-ciphers.
   SPDX-License-Identifier: MIT

   For comparison and for old protocols only.  A DES key can be found by search, and a 64-bit block
   is unsafe after a few hundred megabytes under one key.

   CIPHER is des, des3 or idea.  Each has these types and functions, and the same with dec for enc:

     legacy_CIPHER_enc_key
     int  legacy_CIPHER_set_enc_key(legacy_CIPHER_enc_key *, const void *key, size_t key_len);
     void legacy_CIPHER_set_enc_key_aligned(legacy_CIPHER_enc_key *, const uint32_t *key);
     void legacy_CIPHER_encrypt(const legacy_CIPHER_enc_key *, const void *in, void *out);
     int  legacy_CIPHER_ecb_encrypt(const legacy_CIPHER_enc_key *,
                                    const void *in, void *out, size_t len);
     int  legacy_CIPHER_cbc_encrypt(const legacy_CIPHER_enc_key *, uint8_t iv[8],
                                    const void *in, void *out, size_t len);

   KEY_LEN is 8 for des, 16 (K3 = K1) or 24 for des3, and 16 for idea.  DES parity bits are ignored.
   The _aligned form takes the same 8, 24 or 16 bytes in an array of words.  A key lies outside its
   expansion.  LEN is a multiple of 8.  IV becomes the last block of ciphertext, so the next call
   continues the message.  Buffers may have any alignment, and IN may equal OUT.  A call that
   returns an error has written nothing.

   legacy_CIPHER_BACKEND_... is the same set for one back end.  The caller needs no -maes-ise flag,
   but the CPU must have the units.

     Ciphers    Back end      Units         Constant-time  State in the CPU
     des, des3  logic         none          yes            no
                desperm       desperm       yes            no
                table         none          no             no
                desf          desf          yes            yes
                desperm_desf  desperm,desf  yes            yes
     idea       mul           none          if the CPU's multiplier is
                mmul16        mmul16        yes            no

   The default is desperm and mmul16 where this file's __AES_ISE_*__ macros allow, and otherwise
   logic and mul.  The two defaults of a cipher expand a key alike, so files compiled with different
   units can share it.  -DLEGACY_DES_BACKEND=name and -DLEGACY_IDEA_BACKEND=name pick another, and
   must agree in all files that share a key.

   A back end with state loads the unit in every call and clears its key before it returns.  Code
   that can preempt such a call must not use desf. */
#ifndef LEGACY_CIPHERS_H
#define LEGACY_CIPHERS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LEGACY_BLOCK_SIZE 8

enum {
    LEGACY_OK = 0,
    LEGACY_ERR_KEY_LENGTH = -1, /* the cipher has no key of this length */
    LEGACY_ERR_DATA_LENGTH = -2 /* the length is not a multiple of the block size */
};

/* Calls ROW(cipher, back end, units, constant time, stateful, bytes in an expanded key). */
#define LEGACY_BACKENDS(ROW)                                                                       \
    ROW(des, logic, "none", 1, 0, 128)                                                             \
    ROW(des, desperm, "desperm", 1, 0, 128)                                                        \
    ROW(des, table, "none", 0, 0, 128)                                                             \
    ROW(des, desf, "desf", 1, 1, 8)                                                                \
    ROW(des, desperm_desf, "desperm,desf", 1, 1, 8)                                                \
    ROW(des3, logic, "none", 1, 0, 384)                                                            \
    ROW(des3, desperm, "desperm", 1, 0, 384)                                                       \
    ROW(des3, table, "none", 0, 0, 384)                                                            \
    ROW(des3, desf, "desf", 1, 1, 24)                                                              \
    ROW(des3, desperm_desf, "desperm,desf", 1, 1, 24)                                              \
    ROW(idea, mul, "none", 1, 0, 104)                                                              \
    ROW(idea, mmul16, "mmul16", 1, 0, 104)

/* A back end with a unit is MIPS32 code, which microMIPS can call only through a register. */
#ifdef __mips_micromips
#define LEGACY_ENTRY __attribute__((long_call))
#else
#define LEGACY_ENTRY
#endif

/* The members of a key are private.  It may be copied. */
#define LEGACY_DECLARE_DIRECTION(prefix, enc, encrypt, bytes)                                      \
    typedef union prefix##_##enc##_key {                                                           \
        uint32_t words[(bytes) / 4];                                                               \
        uint16_t halves[(bytes) / 2];                                                              \
    } prefix##_##enc##_key;                                                                        \
    LEGACY_ENTRY int prefix##_set_##enc##_key(prefix##_##enc##_key *, const void *key,             \
                                              size_t key_len);                                     \
    LEGACY_ENTRY void prefix##_set_##enc##_key_aligned(prefix##_##enc##_key *,                     \
                                                       const uint32_t *key);                       \
    LEGACY_ENTRY void prefix##_##encrypt(const prefix##_##enc##_key *, const void *in, void *out); \
    LEGACY_ENTRY int prefix##_ecb_##encrypt(const prefix##_##enc##_key *, const void *in,          \
                                            void *out, size_t len);                                \
    LEGACY_ENTRY int prefix##_cbc_##encrypt(const prefix##_##enc##_key *, uint8_t iv[8],           \
                                            const void *in, void *out, size_t len);
#define LEGACY_DECLARE(cipher, backend, units, constant_time, stateful, bytes)                     \
    LEGACY_DECLARE_DIRECTION(legacy_##cipher##_##backend, enc, encrypt, bytes)                     \
    LEGACY_DECLARE_DIRECTION(legacy_##cipher##_##backend, dec, decrypt, bytes)
LEGACY_BACKENDS(LEGACY_DECLARE)
#undef LEGACY_DECLARE
#undef LEGACY_DECLARE_DIRECTION

#ifndef LEGACY_DES_BACKEND
#ifdef __AES_ISE_DESPERM__
#define LEGACY_DES_BACKEND desperm
#else
#define LEGACY_DES_BACKEND logic
#endif
#endif

#ifndef LEGACY_IDEA_BACKEND
#ifdef __AES_ISE_MMUL16__
#define LEGACY_IDEA_BACKEND mmul16
#else
#define LEGACY_IDEA_BACKEND mul
#endif
#endif

#define LEGACY_NAME_TOKENS(cipher, backend, name) legacy_##cipher##_##backend##_##name
#define LEGACY_NAME(cipher, backend, name) LEGACY_NAME_TOKENS(cipher, backend, name)

#define LEGACY_NUMBER_des_logic 1
#define LEGACY_NUMBER_des_desperm 2
#define LEGACY_NUMBER_des_table 3
#define LEGACY_NUMBER_des_desf 4
#define LEGACY_NUMBER_des_desperm_desf 5
#define LEGACY_NUMBER_idea_mul 1
#define LEGACY_NUMBER_idea_mmul16 2
#define LEGACY_NUMBER_TOKENS(cipher, backend) LEGACY_NUMBER_##cipher##_##backend
#define LEGACY_NUMBER(cipher, backend) LEGACY_NUMBER_TOKENS(cipher, backend)

#if !LEGACY_NUMBER(des, LEGACY_DES_BACKEND)
#error "LEGACY_DES_BACKEND must be one of: logic desperm table desf desperm_desf"
#elif !LEGACY_NUMBER(idea, LEGACY_IDEA_BACKEND)
#error "LEGACY_IDEA_BACKEND must be one of: mul mmul16"
#else

#define LEGACY_DEFAULT_DIRECTION(cipher, backend, enc, encrypt)                                    \
    typedef LEGACY_NAME(cipher, backend, enc##_key) legacy_##cipher##_##enc##_key;                 \
    static inline int legacy_##cipher##_set_##enc##_key(legacy_##cipher##_##enc##_key *expanded,   \
                                                        const void *key, size_t key_len)           \
    {                                                                                              \
        return LEGACY_NAME(cipher, backend, set_##enc##_key)(expanded, key, key_len);              \
    }                                                                                              \
    static inline void legacy_##cipher##_set_##enc##_key_aligned(                                  \
        legacy_##cipher##_##enc##_key *expanded, const uint32_t *key)                              \
    {                                                                                              \
        LEGACY_NAME(cipher, backend, set_##enc##_key_aligned)(expanded, key);                      \
    }                                                                                              \
    static inline void legacy_##cipher##_##encrypt(const legacy_##cipher##_##enc##_key *key,       \
                                                   const void *in, void *out)                      \
    {                                                                                              \
        LEGACY_NAME(cipher, backend, encrypt)(key, in, out);                                       \
    }                                                                                              \
    static inline int legacy_##cipher##_ecb_##encrypt(const legacy_##cipher##_##enc##_key *key,    \
                                                      const void *in, void *out, size_t len)       \
    {                                                                                              \
        return LEGACY_NAME(cipher, backend, ecb_##encrypt)(key, in, out, len);                     \
    }                                                                                              \
    static inline int legacy_##cipher##_cbc_##encrypt(const legacy_##cipher##_##enc##_key *key,    \
                                                      uint8_t iv[8], const void *in, void *out,    \
                                                      size_t len)                                  \
    {                                                                                              \
        return LEGACY_NAME(cipher, backend, cbc_##encrypt)(key, iv, in, out, len);                 \
    }
#define LEGACY_DEFAULT(cipher, backend)                                                            \
    LEGACY_DEFAULT_DIRECTION(cipher, backend, enc, encrypt)                                        \
    LEGACY_DEFAULT_DIRECTION(cipher, backend, dec, decrypt)
LEGACY_DEFAULT(des, LEGACY_DES_BACKEND)
LEGACY_DEFAULT(des3, LEGACY_DES_BACKEND)
LEGACY_DEFAULT(idea, LEGACY_IDEA_BACKEND)
#undef LEGACY_DEFAULT
#undef LEGACY_DEFAULT_DIRECTION

#endif

#ifdef __cplusplus
}
#endif

#endif
