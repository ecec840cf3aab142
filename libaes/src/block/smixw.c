/* Bertoni's word-oriented round instruction, which reads the whole state.
   SPDX-License-Identifier: MIT */
#include "backend.h"

#include "parts/columns.h"

typedef struct {
    aes_ise_pair left, right;
} pairs;
#define STATE pairs
#define SHORT_OF_REGISTERS

INLINE pairs to_pairs(block b)
{
    return (pairs){aes_ise_make_pair(b.w[0], b.w[1]), aes_ise_make_pair(b.w[2], b.w[3])};
}

INLINE block to_block(pairs p)
{
    return (block){{aes_ise_pair_word(p.left, 0), aes_ise_pair_word(p.left, 1),
                    aes_ise_pair_word(p.right, 0), aes_ise_pair_word(p.right, 1)}};
}

#define TWO_COLUMNS(instruction, sum, s, first)                                                    \
    instruction(instruction(sum, s.left, s.right, first), s.left, s.right, (first) + 1)
#define FOUR_COLUMNS(instruction, sum, s, inverse)                                                 \
    ((pairs){TWO_COLUMNS(instruction, sum.left, s, inverse),                                       \
             TWO_COLUMNS(instruction, sum.right, s, (inverse) | 2)})

INLINE pairs begin(block columns, block key)
{
    return to_pairs(xor_blocks(columns, key));
}

INLINE pairs substitute(pairs s, block key)
{
    (void)key;
    return s;
}

INLINE pairs mix(pairs s, block key)
{
    pairs sum = to_pairs(key);
#if defined __mips__ && !SMALL
    /* Keys loaded two rounds early would take registers that have to be saved. */
    __asm__ volatile("" : : "r"(sum.left));
#endif
    return FOUR_COLUMNS(aes_ise_smixw, sum, s, R_INV);
}

INLINE block finish(pairs s, block key)
{
    pairs sum = to_pairs(key);
    return to_block(FOUR_COLUMNS(aes_ise_subword, sum, s, R_INV));
}

INLINE uint32_t sub_word(uint32_t w)
{
    return aes_ise_ksfw(0, w, 0);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return aes_ise_ksfw(0, w, AES_ISE_ROT(1));
}

/* A forward last round cancels all of an inverse round but InvMixColumns. */
INLINE block inverse_key(block columns)
{
    pairs zero = {0, 0}, s = to_pairs(columns);
    s = FOUR_COLUMNS(aes_ise_subword, zero, s, 0);
    return to_block(FOUR_COLUMNS(aes_ise_smixw, zero, s, AES_ISE_R_INV));
}
