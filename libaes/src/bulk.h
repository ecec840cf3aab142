/* Runs of whole blocks: what the modes are built on.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_BULK_H
#define LIBAES_BULK_H

#include "words.h"
#include <libaes/key.h>

/* A back end's loop over BLOCKS blocks, at least one, of any alignment.  IN may equal OUT.  STATE
   holds the 16 bytes of the counter or the chaining value, and is updated. */
typedef void libaes_bulk_loop(const libaes_schedule *, uint32_t state[4], const void *in, void *out,
                              size_t blocks);

/* Any member may be null: the functions below then go block by block. */
typedef struct libaes_bulk {
    libaes_bulk_loop *ecb;   /* ignores STATE */
    libaes_bulk_loop *cbc;   /* in the key's direction; encryption takes a null OUT */
    libaes_bulk_loop *ctr32; /* encryption keys only */
} libaes_bulk;

#define BULK_LOOP(key, name) ((key)->cipher->bulk ? (key)->cipher->bulk->name : NULL)

INLINE void crypt_block(const libaes_schedule *key, const void *in, void *out)
{
    key->cipher->block(key, in, out);
}

/* These take any key, any alignment and any number of blocks; 0 touches nothing. */

/* In the key's direction. */
void libaes_bulk_ecb(const libaes_schedule *, const void *in, void *out, size_t blocks);

/* Only the last four bytes of COUNTER count, and they wrap. */
void libaes_bulk_ctr32(const libaes_schedule *, uint32_t counter[4], const void *in, void *out,
                       size_t blocks);

/* With a null OUT only CHAIN is updated, which is CBC-MAC. */
void libaes_bulk_cbc_encrypt(const libaes_schedule *, uint32_t chain[4], const void *in, void *out,
                             size_t blocks);

void libaes_bulk_cbc_decrypt(const libaes_schedule *, uint32_t chain[4], const void *in, void *out,
                             size_t blocks);

/* For back ends, whose own code then needs only to handle aligned data: run the key's block
   function, LOOP or CRYPT on aligned copies. */
void libaes_unaligned_block(const libaes_schedule *, const void *in, void *out);
void libaes_unaligned_block_small(const libaes_schedule *, const void *in, void *out);
void libaes_unaligned_bulk(const libaes_schedule *, uint32_t state[4], const void *in, void *out,
                           size_t blocks, libaes_bulk_loop *loop);
int libaes_unaligned_otf(const void *key, size_t key_len, const void *in, void *out,
                         int (*crypt)(const void *, size_t, const void *, void *));

#endif
