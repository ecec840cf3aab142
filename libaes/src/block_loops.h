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

/* CTR over LEN bytes, which may be 0, of any alignment.  IN may equal OUT.  Only the last four
   bytes of COUNTER count, and they wrap.  A last partial block uses up a count. */
typedef void libaes_ctr_loop(const libaes_schedule *, uint32_t counter[4], const void *in,
                             void *out, size_t len);

/* BLOCKS aligned blocks, at least one, that do not depend on each other's results.  IN may equal
   OUT.  With MASKS, each block is XORed with its own on both sides of the cipher.  With CHAIN,
   which is not updated, this is CBC decryption.  With neither it is ECB. */
typedef void libaes_parallel_loop(const libaes_schedule *, const uint32_t *chain, const void *in,
                                  void *out, size_t blocks, const void *masks);

/* An encryption key's has ctr32.  Where another is null, the functions below go block by block. */
typedef struct libaes_bulk {
    libaes_ctr_loop *ctr32;
    libaes_bulk_loop *cbc; /* in the key's direction; encryption takes a null OUT */
    libaes_parallel_loop *parallel;
} libaes_bulk;

#define BULK_LOOP(key, name) ((key)->cipher->bulk ? (key)->cipher->bulk->name : NULL)

INLINE void crypt_block(const libaes_schedule *key, const void *in, void *out)
{
    key->cipher->block(key, in, out);
}

libaes_ctr_loop libaes_ctr32_by_blocks;

/* The libaes_ctr_loop for any encryption key. */
INLINE libaes_ctr_loop *ctr32_loop(const libaes_schedule *key)
{
    const libaes_bulk *bulk = key->cipher->bulk;
    return LIKELY(bulk) ? bulk->ctr32 : libaes_ctr32_by_blocks;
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

/* If its data is not aligned, runs the calling libaes_bulk_loop on aligned copies and ends it. */
#define DIVERT_UNALIGNED(loop, key, state, in, out, blocks)                                        \
    do {                                                                                           \
        if (UNLIKELY(!both_aligned(in, out))) {                                                    \
            libaes_unaligned_bulk(key, state, in, out, blocks, loop);                              \
            return;                                                                                \
        }                                                                                          \
    } while (0)

/* One or more blocks at any alignment. */
INLINE void copy_blocks(void *out, const void *in, size_t count)
{
    if (!HAS_UNALIGNED_WORDS) {
        libaes_copy(out, in, 16 * count);
        return;
    }
    unaligned_word *to = out;
    const unaligned_word *from = in, *end = from + 4 * count;
    do {
        UNROLL
        for (int i = 0; i < 4; i++)
            to[i].value = from[i].value;
        to += 4, from += 4;
    } while (from != end);
}

/* Calls LOOP(..., in, out, count) until all the blocks are done, with aligned copies of whichever
   of INPUT and OUTPUT needs them.  OUTPUT may be null.  A macro, so that every LOOP keeps the types
   of its first arguments. */
#define RUN_ON_ALIGNED_COPIES(input, output, blocks, loop, ...)                                    \
    do {                                                                                           \
        enum { BUFFER_BLOCKS = 32 };                                                               \
        uint32_t buffer[4 * BUFFER_BLOCKS];                                                        \
        const uint8_t *in = input;                                                                 \
        uint8_t *out = output;                                                                     \
        size_t count = blocks < BUFFER_BLOCKS ? blocks : BUFFER_BLOCKS, used = count;              \
        while (blocks > 0) {                                                                       \
            if (!is_aligned(in))                                                                   \
                copy_blocks(buffer, in, count);                                                    \
            loop(__VA_ARGS__, is_aligned(in) ? in : (void *)buffer,                                \
                 is_aligned(out) ? out : (void *)buffer, count);                                   \
            if (!is_aligned(out))                                                                  \
                copy_blocks(out, buffer, count);                                                   \
            in += 16 * count;                                                                      \
            out = out ? out + 16 * count : NULL;                                                   \
            blocks -= count;                                                                       \
            count = blocks < count ? blocks : count;                                               \
        }                                                                                          \
        for (uint32_t *word = buffer; word != buffer + 4 * used; word += 4)                        \
            wipe_words(word);                                                                      \
    } while (0)

#endif
