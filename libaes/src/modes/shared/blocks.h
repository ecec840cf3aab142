/* Work on blocks that several modes do.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_BLOCKS_H
#define LIBAES_MODES_BLOCKS_H

#include "block_loops.h"
#include "checks.h"

/* Blocks that go to the cipher together, where it can work on several at once. */
enum { BATCH = 8 };

INLINE size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* An aligned block in memory order, for XOR and copying. */
INLINE block read_block(const void *p)
{
    const aligned_word *word = p;
    return (block){{word[0], word[1], word[2], word[3]}};
}

INLINE void write_block(void *p, block value)
{
    aligned_word *word = p;
    word[0] = value.w[0];
    word[1] = value.w[1];
    word[2] = value.w[2];
    word[3] = value.w[3];
}

INLINE void xor_into(void *target, const void *source)
{
    write_block(target, xor_blocks(read_block(target), read_block(source)));
}

INLINE void clear_block(void *p)
{
    write_block(p, (block){{0}});
}

INLINE void wipe_block(libaes_block *secret)
{
    volatile uint32_t *word = secret->word;
    word[0] = 0;
    word[1] = 0;
    word[2] = 0;
    word[3] = 0;
}

/* All ones if BIT is 1, and zero if it is 0. */
INLINE uint32_t mask_of(uint32_t bit)
{
    return opaque(0u - bit);
}

/* Ends the calling libaes_bulk_loop, after running it on aligned copies, unless its data is
 * aligned. */
#define DIVERT_UNALIGNED(loop, key, state, in, out, blocks)                                        \
    do {                                                                                           \
        if (UNLIKELY(!both_aligned(in, out))) {                                                    \
            libaes_unaligned_bulk(key, state, in, out, blocks, loop);                              \
            return;                                                                                \
        }                                                                                          \
    } while (0)

/* 16 bytes at any alignment. */
void libaes_copy_block(void *out, const void *in);

/* LEN bytes, at most 16, and then zeros. */
void libaes_pad_block(libaes_block *out, const void *in, size_t len);

/* A copy between buffers that may overlap in any way. */
void libaes_move(void *out, const void *in, size_t len);

/* Multiplies by x in the big-endian field of CMAC, SIV and OCB. */
void libaes_double_block(libaes_block *out, const libaes_block *in);

/* Encrypts or decrypts aligned blocks between two XORs with MASKS, as XTS and OCB do. */
void libaes_masked_ecb(const libaes_schedule *, const libaes_block *masks, const void *in,
                       void *out, size_t blocks);

/* Hashes LEN bytes and the zeros that fill their last block, with GHASH or POLYVAL. */
void libaes_hash_padded(const libaes_ghash_key *, libaes_block *sum, const void *data, size_t len);

/* These two finish a message and wipe COMPUTED.  On a mismatch the second zeroes OUT. */
int libaes_give_tag(libaes_block *computed, void *tag, size_t tag_len);
int libaes_match_tag(libaes_block *computed, const void *tag, size_t tag_len, void *out,
                     size_t len);

INLINE void start_mac(libaes_mac_state *mac)
{
    clear_block(&mac->sum);
    mac->pending_len = 0;
}

#endif
