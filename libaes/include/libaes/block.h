/* The AES block cipher.  SPDX-License-Identifier: MIT

   Functions that take a raw key use the fastest constant-time, stateless back end that this file's
   __AES_ISE_*__ macros allow; LIBAES_BACKEND is its name, as a string.  -DLIBAES_BACKEND=name picks
   another.  LIBAES_SMALL is 1 under -Os, or if so defined, and then picks the size build.

   An expanded key remembers its back end, so code compiled with any flags may use it. */
#ifndef LIBAES_BLOCK_H
#define LIBAES_BLOCK_H

#include "by_name.h"
#include "error.h"
#include "inline.h"
#include "key.h"
#include <libaes/choice.h>

#ifndef LIBAES_SMALL
#ifdef __OPTIMIZE_SIZE__
#define LIBAES_SMALL 1
#else
#define LIBAES_SMALL 0
#endif
#endif

/* The chosen back end's FUNCTION, in the chosen build. */
#if LIBAES_SMALL
#define LIBAES_CHOSEN(function) LIBAES_IN_BACKEND(small_##function)
#else
#define LIBAES_CHOSEN(function) LIBAES_IN_BACKEND(function)
#endif

/* A length that the compiler knows spares a speed build the other two key sizes. */
#if defined __GNUC__ && !LIBAES_SMALL
#define LIBAES_SET_KEY(function, expanded, key, len)                                               \
    (!__builtin_constant_p(len) ? LIBAES_IN_BACKEND(function)(expanded, key, len)                  \
     : (len) == 16              ? LIBAES_IN_BACKEND(aes128_##function)(expanded, key)              \
     : (len) == 24              ? LIBAES_IN_BACKEND(aes192_##function)(expanded, key)              \
     : (len) == 32              ? LIBAES_IN_BACKEND(aes256_##function)(expanded, key)              \
                                : (int)LIBAES_ERR_KEY_LENGTH)
#else
#define LIBAES_SET_KEY(function, expanded, key, len) LIBAES_CHOSEN(function)(expanded, key, len)
#endif

/* Expand a key of 16, 24 or 32 bytes, which must lie outside EXPANDED.  Any other length gives
   LIBAES_ERR_KEY_LENGTH and writes nothing. */
LIBAES_INLINE int libaes_set_enc_key(libaes_enc_key *expanded, const void *key, size_t key_len)
{
    return LIBAES_SET_KEY(set_enc_key, expanded, key, key_len);
}

LIBAES_INLINE int libaes_set_dec_key(libaes_dec_key *expanded, const void *key, size_t key_len)
{
    return LIBAES_SET_KEY(set_dec_key, expanded, key, key_len);
}

/* libaes_set_enc_key for a key that serves CTR or GCM.  A speed build then links no unrolled code
   and no other mode's loop.  Such modes still take the key, and go block by block. */
#if LIBAES_SMALL
#define LIBAES_COUNTER_KEY_SETTER LIBAES_CHOSEN(set_enc_key)
#else
#define LIBAES_COUNTER_KEY_SETTER LIBAES_CHOSEN(set_counter_key)
#endif

LIBAES_INLINE int libaes_set_counter_key(libaes_enc_key *expanded, const void *key, size_t key_len)
{
    return LIBAES_COUNTER_KEY_SETTER(expanded, key, key_len);
}

/* Encrypt or decrypt one block of 16 bytes. */
LIBAES_INLINE void libaes_encrypt(const libaes_enc_key *key, const void *in, void *out)
{
    key->schedule.cipher->block(&key->schedule, in, out);
}

LIBAES_INLINE void libaes_decrypt(const libaes_dec_key *key, const void *in, void *out)
{
    key->schedule.cipher->block(&key->schedule, in, out);
}

/* One block under a raw key of 16, 24 or 32 bytes, with no stored schedule.  Both directions take
   the same key.  Any other length gives LIBAES_ERR_KEY_LENGTH and writes nothing. */
LIBAES_INLINE int libaes_otf_encrypt(const void *key, size_t key_len, const void *in, void *out)
{
    return LIBAES_CHOSEN(otf_encrypt)(key, key_len, in, out);
}

LIBAES_INLINE int libaes_otf_decrypt(const void *key, size_t key_len, const void *in, void *out)
{
    return LIBAES_CHOSEN(otf_decrypt)(key, key_len, in, out);
}

/* The least code: AES-128 only, with the key and the block aligned to 4 bytes.  The arrays hold the
   same bytes, in the same order in memory, as the buffers above.  These expanded keys suit only the
   _aligned128 functions of the back end that made them. */
LIBAES_INLINE void libaes_set_enc_key_aligned128(libaes_enc_key_aligned128 *expanded,
                                                 const uint32_t key[4])
{
    LIBAES_CHOSEN(set_enc_key_aligned128)(expanded, key);
}

LIBAES_INLINE void libaes_set_dec_key_aligned128(libaes_dec_key_aligned128 *expanded,
                                                 const uint32_t key[4])
{
    LIBAES_CHOSEN(set_dec_key_aligned128)(expanded, key);
}

LIBAES_INLINE void libaes_encrypt_aligned128(const libaes_enc_key_aligned128 *key,
                                             const uint32_t in[4], uint32_t out[4])
{
    LIBAES_CHOSEN(encrypt_aligned128)(key, in, out);
}

LIBAES_INLINE void libaes_decrypt_aligned128(const libaes_dec_key_aligned128 *key,
                                             const uint32_t in[4], uint32_t out[4])
{
    LIBAES_CHOSEN(decrypt_aligned128)(key, in, out);
}

LIBAES_INLINE void libaes_otf_encrypt_aligned128(const uint32_t key[4], const uint32_t in[4],
                                                 uint32_t out[4])
{
    LIBAES_CHOSEN(otf_encrypt_aligned128)(key, in, out);
}

LIBAES_INLINE void libaes_otf_decrypt_aligned128(const uint32_t key[4], const uint32_t in[4],
                                                 uint32_t out[4])
{
    LIBAES_CHOSEN(otf_decrypt_aligned128)(key, in, out);
}

#endif
