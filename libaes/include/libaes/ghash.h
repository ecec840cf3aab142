/* GHASH and POLYVAL, the hashes inside GCM and GCM-SIV.  SPDX-License-Identifier: MIT

   No implementation branches on secret data or indexes memory by it.

   libaes_ghash_clmul   needs the clmul unit
   libaes_ghash_mul     uses the integer multiplier; constant-time only if that is
   libaes_ghash_nomul   uses no multiply instruction; constant-time on every core

   The _small ones trade speed for size.  A program links only those that it names. */
#ifndef LIBAES_GHASH_H
#define LIBAES_GHASH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct libaes_ghash_impl libaes_ghash_impl;

/* A GHASH or POLYVAL key.  It may be copied, and shared by any number of hashes at once. */
typedef struct libaes_ghash_key {
    uint32_t terms[45];
    const libaes_ghash_impl *impl;
} libaes_ghash_key;

/* The hash so far, with `bytes` in the standard's order.  A hash starts from all zeros. */
typedef union libaes_ghash_state {
    uint32_t words[4];
    uint8_t bytes[16];
} libaes_ghash_state;

/* One implementation of one of the two hashes.  Call it through the functions below. */
struct libaes_ghash_impl {
    void (*set_terms)(libaes_ghash_key *key, const uint8_t *h);
    void (*update)(const libaes_ghash_key *key, libaes_ghash_state *state, const uint8_t *data,
                   size_t blocks);
};

/* MIPS compilers expect so small an object in the small-data area, unless it names a section. */
#if defined __mips__ && defined __GNUC__ && !defined __PIC__
#define LIBAES_HASH_IMPL extern __attribute__((section(".rodata"))) const libaes_ghash_impl
#else
#define LIBAES_HASH_IMPL extern const libaes_ghash_impl
#endif

LIBAES_HASH_IMPL libaes_ghash_clmul, libaes_ghash_clmul_small;
LIBAES_HASH_IMPL libaes_ghash_mul;
LIBAES_HASH_IMPL libaes_ghash_nomul, libaes_ghash_nomul_small;
LIBAES_HASH_IMPL libaes_polyval_clmul, libaes_polyval_clmul_small;
LIBAES_HASH_IMPL libaes_polyval_mul;
LIBAES_HASH_IMPL libaes_polyval_nomul, libaes_polyval_nomul_small;

/* The default is clmul where that unit is on, and otherwise nomul, since the compiler cannot tell
   whether a multiplier's time depends on its operands.  -DLIBAES_GHASH=NAME overrides it. */
#ifndef LIBAES_GHASH
#if defined __AES_ISE_CLMUL__ && defined __OPTIMIZE_SIZE__
#define LIBAES_GHASH clmul_small
#elif defined __AES_ISE_CLMUL__
#define LIBAES_GHASH clmul
#elif defined __OPTIMIZE_SIZE__
#define LIBAES_GHASH nomul_small
#else
#define LIBAES_GHASH nomul
#endif
#endif

#define LIBAES_GHASH_PASTE_(prefix, name) prefix##name
#define LIBAES_GHASH_NAMED_(prefix, name) LIBAES_GHASH_PASTE_(prefix, name)
#define LIBAES_GHASH_DEFAULT (&LIBAES_GHASH_NAMED_(libaes_ghash_, LIBAES_GHASH))
#define LIBAES_POLYVAL_DEFAULT (&LIBAES_GHASH_NAMED_(libaes_polyval_, LIBAES_GHASH))

/* Makes `key` from the 16 bytes at `h`, at any alignment, for the hash that `impl` computes. */
static inline void libaes_ghash_set_key_with(libaes_ghash_key *key, const void *h,
                                             const libaes_ghash_impl *impl)
{
    key->impl = impl;
    impl->set_terms(key, (const uint8_t *)h);
}

static inline void libaes_ghash_set_key(libaes_ghash_key *key, const void *h)
{
    libaes_ghash_set_key_with(key, h, LIBAES_GHASH_DEFAULT);
}

static inline void libaes_polyval_set_key(libaes_ghash_key *key, const void *h)
{
    libaes_ghash_set_key_with(key, h, LIBAES_POLYVAL_DEFAULT);
}

/* Hashes whole 16-byte blocks into `state`, with GHASH or POLYVAL as `key` was made.  `data` may
   have any alignment, must not overlap `state`, and may be NULL if `blocks` is 0. */
static inline void libaes_ghash_update(const libaes_ghash_key *key, libaes_ghash_state *state,
                                       const void *data, size_t blocks)
{
    key->impl->update(key, state, (const uint8_t *)data, blocks);
}

#ifdef __cplusplus
}
#endif

#endif
