/* AES masked against first-order power analysis.  SPDX-License-Identifier: MIT

   It looks up a table, so it is NOT constant-time behind a data cache, and no other call of libaes
   ever chooses it.  It needs the units sbox4s,mixcol4s or sbox4,mixcol4, and takes whichever this
   file's flags have.  -DLIBAES_MASKED_BACKEND=sbox4_mixcol4, or =sbox4s_mixcol4s, names one. */
#ifndef LIBAES_MASKED_H
#define LIBAES_MASKED_H

#include <libaes/modes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Fills `out`, which is aligned to 4 bytes, with `len` bytes that nobody can predict.  `len` is a
   multiple of 4.  It cannot fail: if the source does, it must not return. */
typedef void libaes_random_source(void *context, void *out, size_t len);

/* What one block asks of that source. */
#define LIBAES_MASKED_RANDOM_BYTES 20

/* The round keys of both directions, as two shares.  The members are private. */
typedef struct libaes_masked_key {
    uint32_t shares[2][60];
    unsigned rounds;
    libaes_random_source *random;
    void *context;
} libaes_masked_key;

/* A block that is the XOR of two.  Each holds its 16 bytes in their usual order in memory. */
typedef struct libaes_shared_block {
    uint32_t shares[2][4];
} libaes_shared_block;

typedef int libaes_masked_setter(libaes_masked_key *, const void *key, const void *key_mask,
                                 size_t key_len, libaes_random_source *, void *context);
typedef void libaes_masked_cipher(const libaes_masked_key *, const libaes_shared_block *in,
                                  libaes_shared_block *out);

LIBAES_ENTRY libaes_masked_setter libaes_masked_sbox4_mixcol4_set_key,
    libaes_masked_sbox4s_mixcol4s_set_key;
LIBAES_ENTRY libaes_masked_cipher libaes_masked_sbox4_mixcol4_encrypt,
    libaes_masked_sbox4s_mixcol4s_encrypt;
LIBAES_ENTRY libaes_masked_cipher libaes_masked_sbox4_mixcol4_decrypt,
    libaes_masked_sbox4s_mixcol4s_decrypt;

void libaes_masked_crypt_with(const libaes_masked_key *, const void *in, void *out,
                              libaes_masked_cipher *);
int libaes_masked_link_with(libaes_schedule *, const libaes_masked_key *, libaes_masked_cipher *);
int libaes_masked_link_cmac_key_with(libaes_cmac_key *, const libaes_masked_key *,
                                     libaes_masked_cipher *);

#if defined LIBAES_MASKED_BACKEND
#elif defined __AES_ISE_SBOX4S__ && defined __AES_ISE_MIXCOL4S__
#define LIBAES_MASKED_BACKEND sbox4s_mixcol4s
#elif defined __AES_ISE_SBOX4__ && defined __AES_ISE_MIXCOL4__
#define LIBAES_MASKED_BACKEND sbox4_mixcol4
#else
#error "masked AES needs -maes-ise=sbox4,mixcol4 or -maes-ise=sbox4s,mixcol4s"
#endif

#define LIBAES_MASKED(function) LIBAES_MASKED_IN(LIBAES_MASKED_BACKEND, function)
#define LIBAES_MASKED_IN(backend, function) LIBAES_MASKED_NAME(backend, function)
#define LIBAES_MASKED_NAME(backend, function) libaes_masked_##backend##_##function

/* The key is the XOR of `key` and `key_mask`, which have 16, 24 or 32 bytes each and lie outside
   `masked`.  A null `key_mask` counts as zeros, and then this one call handles the bare key.
   `context` must outlive `masked`.  An error writes nothing. */
LIBAES_INLINE int libaes_masked_set_key(libaes_masked_key *masked, const void *key,
                                        const void *key_mask, size_t key_len,
                                        libaes_random_source *source, void *context)
{
    return LIBAES_MASKED(set_key)(masked, key, key_mask, key_len, source, context);
}

/* Splits the same key into new shares.  No other call may be using it. */
int libaes_masked_refresh(libaes_masked_key *);

/* One block, under fresh masks.  A key that is not set, or is wiped, traps. */
LIBAES_INLINE void libaes_masked_encrypt(const libaes_masked_key *key, const void *in, void *out)
{
    libaes_masked_crypt_with(key, in, out, LIBAES_MASKED(encrypt));
}

LIBAES_INLINE void libaes_masked_decrypt(const libaes_masked_key *key, const void *in, void *out)
{
    libaes_masked_crypt_with(key, in, out, LIBAES_MASKED(decrypt));
}

/* The same for a block that has to stay masked too.  `in` may equal `out`. */
LIBAES_INLINE void libaes_masked_encrypt_shares(const libaes_masked_key *key,
                                                const libaes_shared_block *in,
                                                libaes_shared_block *out)
{
    LIBAES_MASKED(encrypt)(key, in, out);
}

LIBAES_INLINE void libaes_masked_decrypt_shares(const libaes_masked_key *key,
                                                const libaes_shared_block *in,
                                                libaes_shared_block *out)
{
    LIBAES_MASKED(decrypt)(key, in, out);
}

/* Make a key for CTR, CBC, CMAC or another mode that does its blocks with `masked`.  That key holds
   no round keys but a pointer, so `masked` must stay where it is, and stay set. */
LIBAES_INLINE int libaes_masked_link_enc_key(libaes_enc_key *key, const libaes_masked_key *masked)
{
    return libaes_masked_link_with(key ? &key->schedule : NULL, masked, LIBAES_MASKED(encrypt));
}

LIBAES_INLINE int libaes_masked_link_dec_key(libaes_dec_key *key, const libaes_masked_key *masked)
{
    return libaes_masked_link_with(key ? &key->schedule : NULL, masked, LIBAES_MASKED(decrypt));
}

LIBAES_INLINE int libaes_masked_link_cmac_key(libaes_cmac_key *key, const libaes_masked_key *masked)
{
    return libaes_masked_link_cmac_key_with(key, masked, LIBAES_MASKED(encrypt));
}

#ifdef __cplusplus
}
#endif

#endif
