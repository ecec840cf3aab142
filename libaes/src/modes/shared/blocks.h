/* Work on blocks that several modes do.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_BLOCKS_H
#define LIBAES_MODES_BLOCKS_H

#include "block_loops.h"
#include "checks.h"
#include "support/dead_stack.h"

/* Blocks that go to the cipher together: whole groups, whether it works on 2, 3 or 4 at once. */
enum { BATCH = 12 };

/* XTS and OCB have more to do for each batch, and so take longer ones. */
enum { MASKED_BATCH = 2 * BATCH };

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
    wipe_words(secret->word);
}

/* All ones if BIT is 1, and zero if it is 0. */
INLINE uint32_t mask_of(uint32_t bit)
{
    return opaque(0u - bit);
}

/* 16 bytes at any alignment. */
void libaes_copy_block(void *out, const void *in);

/* LEN bytes, at most 16, and then zeros. */
void libaes_pad_block(libaes_block *out, const void *in, size_t len);

/* A copy between buffers that may overlap in any way. */
void libaes_move(void *out, const void *in, size_t len);

/* Runs LOOP, which takes COUNT bytes or blocks, with an aligned copy of IV as its state. */
int libaes_run_on_iv_copy(const libaes_schedule *, uint8_t iv[16], const void *in, void *out,
                          size_t count, libaes_bulk_loop *loop);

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

/* libaes_match_tag, with a short way for a whole tag that matches, and so is no secret. */
INLINE int match_tag_inline(libaes_block *computed, const void *tag, size_t tag_len, void *out,
                            size_t len)
{
    const unaligned_word *word = tag;
    block difference = read_block(computed);
    if (LIKELY(((tag_len ^ 16) | (uintptr_t)tag % 4) == 0)) {
        difference = xor_blocks(difference, read_block(tag));
    } else if (tag_len == 16) {
        HIDE(word); /* or the compiler reads an aligned tag this way too */
        UNROLL
        for (int i = 0; i < 4; i++)
            difference.w[i] ^= word[i].value;
    } else {
        difference.w[0] = UINT32_MAX;
    }
    uint32_t differs = difference.w[0] | difference.w[1] | difference.w[2] | difference.w[3];
    if (LIKELY(!verdict(differs)))
        return LIBAES_OK;
    return libaes_match_tag(computed, tag, tag_len, out, len);
}

/* libaes_give_tag, with a short way for a whole, aligned tag. */
INLINE int give_tag_inline(libaes_block *computed, void *tag, size_t tag_len)
{
    if (UNLIKELY(tag_len != 16 || !is_aligned(tag)))
        return libaes_give_tag(computed, tag, tag_len);
    write_block(tag, read_block(computed));
    return LIBAES_OK;
}

INLINE void start_mac(libaes_mac_state *mac)
{
    clear_block(&mac->sum);
    mac->pending_len = 0;
}

#endif
