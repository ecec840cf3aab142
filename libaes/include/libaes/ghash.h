/* GHASH and POLYVAL, the hashes inside GCM and GCM-SIV.  SPDX-License-Identifier: MIT

   No implementation branches on secret data, and only the last indexes memory by it.

   libaes_ghash_clmul   needs the clmul unit
   libaes_ghash_mul     uses the integer multiplier; constant-time only if that is
   libaes_ghash_nomul   uses no multiply instruction; constant-time on every core
   libaes_ghash_table   looks up a table of 4 KiB; not constant-time, and never the default

   The _small ones trade speed for size.  A program links only those that it names. */
#ifndef LIBAES_GHASH_H
#define LIBAES_GHASH_H

#include "inline.h"
#include <libaes/ghash_choice.h>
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

#define LIBAES_GHASH_ROW(name, units, constant_time, small)                                        \
    LIBAES_HASH_IMPL libaes_ghash_##name, libaes_polyval_##name;
#include <libaes/ghashes.def>
#undef LIBAES_GHASH_ROW

/* LIBAES_GHASH is the first of them that is constant-time on every core and suits this file's
   units and -Os.  The compiler cannot tell whether a multiplier is.  -DLIBAES_GHASH=NAME picks
   another. */
#define LIBAES_GHASH_PASTE_(prefix, name) prefix##name
#define LIBAES_GHASH_NAMED_(prefix, name) LIBAES_GHASH_PASTE_(prefix, name)
#define LIBAES_GHASH_DEFAULT (&LIBAES_GHASH_NAMED_(libaes_ghash_, LIBAES_GHASH))
#define LIBAES_POLYVAL_DEFAULT (&LIBAES_GHASH_NAMED_(libaes_polyval_, LIBAES_GHASH))

/* Makes `key` from the 16 bytes at `h`, at any alignment, for the hash that `impl` computes. */
LIBAES_INLINE void libaes_ghash_set_key_with(libaes_ghash_key *key, const void *h,
                                             const libaes_ghash_impl *impl)
{
    key->impl = impl;
    impl->set_terms(key, (const uint8_t *)h);
}

LIBAES_INLINE void libaes_ghash_set_key(libaes_ghash_key *key, const void *h)
{
    libaes_ghash_set_key_with(key, h, LIBAES_GHASH_DEFAULT);
}

LIBAES_INLINE void libaes_polyval_set_key(libaes_ghash_key *key, const void *h)
{
    libaes_ghash_set_key_with(key, h, LIBAES_POLYVAL_DEFAULT);
}

/* libaes_ghash_table needs more than a key has room for, so each update makes its table anew on
   the stack.  This call makes it once, in `table`, which must outlive the key and is as secret.
   A key of any other implementation gives LIBAES_ERR_ARGUMENT. */
typedef struct libaes_ghash_multiples {
    uint32_t words[256][4];
} libaes_ghash_multiples;

int libaes_ghash_keep_table(libaes_ghash_key *key, libaes_ghash_multiples *table);

/* Hashes whole 16-byte blocks into `state`, with GHASH or POLYVAL as `key` was made.  `data` may
   have any alignment, must not overlap `state`, and may be NULL if `blocks` is 0. */
LIBAES_INLINE void libaes_ghash_update(const libaes_ghash_key *key, libaes_ghash_state *state,
                                       const void *data, size_t blocks)
{
    key->impl->update(key, state, (const uint8_t *)data, blocks);
}

#ifdef __cplusplus
}
#endif

#endif
