/* Modes in the least code, as a bootloader needs them.  SPDX-License-Identifier: MIT

   Like the _aligned128 functions in block.h they take only AES-128, and what is declared as words
   must be aligned to 4 bytes.  They check no argument.  `in` may equal `out`, but must not overlap
   it otherwise. */
#ifndef LIBAES_ALIGNED128_MODES_H
#define LIBAES_ALIGNED128_MODES_H

#include "block.h"

#ifdef __cplusplus
extern "C" {
#endif

/* CBC over a number of blocks.  `iv` becomes the last block of ciphertext. */
LIBAES_INLINE void libaes_cbc_encrypt_aligned128(const libaes_enc_key_aligned128 *key,
                                                 uint32_t iv[4], const uint32_t *in, uint32_t *out,
                                                 size_t blocks)
{
    LIBAES_CHOSEN(cbc_encrypt_aligned128)(key, iv, in, out, blocks);
}

LIBAES_INLINE void libaes_cbc_decrypt_aligned128(const libaes_dec_key_aligned128 *key,
                                                 uint32_t iv[4], const uint32_t *in, uint32_t *out,
                                                 size_t blocks)
{
    LIBAES_CHOSEN(cbc_decrypt_aligned128)(key, iv, in, out, blocks);
}

/* The rest take the raw key, and so need no RAM for a schedule.  They use the size build whatever
   the flags; the _with forms take any back end's otf_encrypt_aligned128, of either build. */
typedef void libaes_otf_aligned128(const uint32_t key[4], const uint32_t in[4], uint32_t out[4]);

void libaes_ctr_encrypt_aligned128_with(const uint32_t key[4], uint32_t counter[4], const void *in,
                                        void *out, size_t len, libaes_otf_aligned128 *);
int libaes_cmac_verify_aligned128_with(const uint32_t key[4], const void *in, size_t len,
                                       const uint32_t tag[4], libaes_otf_aligned128 *);

/* Encrypts or decrypts `len` bytes.  `counter` is big-endian, carries through all 128 bits, and
   becomes the first value that was not used. */
LIBAES_INLINE void libaes_ctr_encrypt_aligned128(const uint32_t key[4], uint32_t counter[4],
                                                 const void *in, void *out, size_t len)
{
    libaes_ctr_encrypt_aligned128_with(key, counter, in, out, len,
                                       LIBAES_IN_BACKEND(small_otf_encrypt_aligned128));
}

/* LIBAES_OK if `tag` is the whole CMAC of `len` bytes, and LIBAES_ERR_AUTH if not. */
LIBAES_INLINE int libaes_cmac_verify_aligned128(const uint32_t key[4], const void *in, size_t len,
                                                const uint32_t tag[4])
{
    return libaes_cmac_verify_aligned128_with(key, in, len, tag,
                                              LIBAES_IN_BACKEND(small_otf_encrypt_aligned128));
}

#ifdef __cplusplus
}
#endif

#endif
