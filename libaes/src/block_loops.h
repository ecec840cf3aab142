/* Runs of whole blocks: what the modes are built on.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_BLOCK_LOOPS_H
#define LIBAES_BLOCK_LOOPS_H

#include "words.h"
#include <libaes/key.h>
#include <libaes/secret.h>

/* A loop over BLOCKS blocks, at least one, of any alignment.  IN may equal OUT.  STATE holds the 16
   bytes of the counter, the chaining value or the mask, and is updated. */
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

/* Calls LOOP(..., in, out, count) until all the blocks are done, with aligned copies of whichever
   of INPUT and OUTPUT needs them.  OUTPUT may be null.  A macro, so that every LOOP keeps the types
   of its first arguments. */
#define RUN_ON_ALIGNED_COPIES(input, output, blocks, loop, ...)                                    \
    do {                                                                                           \
        enum { BUFFER_BLOCKS = 32 };                                                               \
        uint32_t buffer[4 * BUFFER_BLOCKS];                                                        \
        const uint8_t *in = input;                                                                 \
        uint8_t *out = output;                                                                     \
        size_t count = blocks < BUFFER_BLOCKS ? blocks : BUFFER_BLOCKS, used = 16 * count;         \
        while (blocks > 0) {                                                                       \
            if (!is_aligned(in))                                                                   \
                libaes_copy(buffer, in, 16 * count);                                               \
            loop(__VA_ARGS__, is_aligned(in) ? in : (void *)buffer,                                \
                 is_aligned(out) ? out : (void *)buffer, count);                                   \
            if (!is_aligned(out))                                                                  \
                libaes_copy(out, buffer, 16 * count);                                              \
            in += 16 * count;                                                                      \
            out = out ? out + 16 * count : NULL;                                                   \
            blocks -= count;                                                                       \
            count = blocks < count ? blocks : count;                                               \
        }                                                                                          \
        libaes_wipe(buffer, used);                                                                 \
    } while (0)

#endif
