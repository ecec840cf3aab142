/* The field that GHASH and POLYVAL share, and their loop over blocks.  SPDX-License-Identifier: MIT

   An element is a polynomial modulo P = x^128 + x^127 + x^126 + x^121 + 1, and the product of a and
   b is a b x^-128.  POLYVAL reads a block as a little-endian number.  GHASH is the same hash on
   big-endian numbers once its key is multiplied by x (RFC 8452, appendix A), so neither hash has
   to reverse bits.

   An implementation is a row of backends.def and a file that defines set_terms() and update(); see
   also packet_hash.h.  The build compiles it once for each hash, with HASH_IS_POLYVAL 0 and 1, and
   adds template.h.  set_terms() must read all of H before it writes terms 8 to 11, where GCM keeps
   it, and the file defines TERMS_SPILL if that function leaves any of H on the stack. */
#ifndef LIBAES_GHASH_FIELD_H
#define LIBAES_GHASH_FIELD_H

#include "unroll.h"
#include "words.h"
#include <libaes/ghash.h>

/* The terms x^127, x^126 and x^121 of P, in the top word. */
#define MODULUS_TOP 0xC2000000u

#define NATIVE_ORDER (LITTLE_ENDIAN_CPU == HASH_IS_POLYVAL)

typedef struct element {
    uint32_t word[4]; /* least significant first */
} element;

INLINE int word_offset(int index)
{
    return HASH_IS_POLYVAL ? 4 * index : 12 - 4 * index;
}

INLINE int byte_shift(int index)
{
    return HASH_IS_POLYVAL ? 8 * index : 24 - 8 * index;
}

/* SPARC has neither a byte swap nor an unaligned load, so there single bytes serve for both. */
#if defined __sparc__
#define WORD_ACCESS(aligned) ((aligned) && NATIVE_ORDER)
#else
#define WORD_ACCESS(aligned) true
#endif

INLINE uint32_t load_element_word(const uint8_t *block, int index, bool aligned)
{
    const uint8_t *bytes = block + word_offset(index);
    uint32_t word = 0;
    if (WORD_ACCESS(aligned)) {
        word = aligned ? *(const aligned_word *)bytes : ((const unaligned_word *)bytes)->value;
        return NATIVE_ORDER ? word : __builtin_bswap32(word);
    }
    UNROLL
    for (int i = 0; i < 4; i++)
        word |= (uint32_t)bytes[i] << byte_shift(i);
    return word;
}

INLINE element add_elements(element a, element b)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        a.word[i] ^= b.word[i];
    return a;
}

INLINE element load_element(const uint8_t *block, bool aligned)
{
    element value;
    UNROLL
    for (int i = 0; i < 4; i++)
        value.word[i] = load_element_word(block, i, aligned);
    return value;
}

/* A block that lies SKEW bytes past a word boundary. */
INLINE element load_skewed_block(const uint8_t *block, unsigned skew)
{
    if (WORD_ACCESS(false) || !WORD_ACCESS(true))
        return load_element(block, false);
    if (LIKELY(skew == 0))
        return load_element(block, true);
    /* Two words and two shifts are faster than four bytes.  Each word that is read holds a byte of
       the block, so no read can fault. */
    const aligned_word *word = (const aligned_word *)(block - skew);
    uint32_t bits = opaque(8 * skew);
    element value;
    UNROLL
    for (int i = 0; i < 4; i++)
        value.word[3 - i] = word[i] << (bits & 31) | word[i + 1] >> (-bits & 31);
    return value;
}

INLINE element load_block(const uint8_t *block)
{
    return load_skewed_block(block, (uintptr_t)block & 3);
}

INLINE element load_state(const libaes_ghash_state *state)
{
    return load_element(state->bytes, true);
}

INLINE void store_element_word(libaes_ghash_state *state, int index, uint32_t word)
{
    if (WORD_ACCESS(true)) {
        state->words[word_offset(index) / 4] = NATIVE_ORDER ? word : __builtin_bswap32(word);
        return;
    }
    UNROLL
    for (int i = 0; i < 4; i++)
        state->bytes[word_offset(index) + i] = (uint8_t)(word >> byte_shift(i));
}

INLINE void store_state(libaes_ghash_state *state, element value)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        store_element_word(state, i, value.word[i]);
}

/* All ones if the top bit is set.  MIPS and SPARC do this with one arithmetic shift. */
INLINE uint32_t top_bit_mask(uint32_t word)
{
    return 0u - (word >> 31);
}

/* The low word of the carry-less product with MODULUS_TOP. */
INLINE uint32_t times_modulus_top(uint32_t word)
{
    return word << 31 ^ word << 30 ^ word << 25;
}

/* Adds the multiple of P that clears word `index`, and leaves that word as the quotient's. */
INLINE void clear_word(uint32_t *word, int index)
{
    uint32_t low = word[index];
    word[index + 3] ^= times_modulus_top(low);
    word[index + 4] ^= low ^ low >> 1 ^ low >> 2 ^ low >> 7;
}

/* Writes the four words of the element that every block is multiplied by. */
INLINE void load_key(uint32_t word[4], const uint8_t *h)
{
    uint32_t carry = (uint32_t)h[0] << 24;
    for (int i = 0; i < 4; i++) {
        uint32_t next = load_element_word(h, i, false);
        word[i] = HASH_IS_POLYVAL ? next : next << 1 | carry >> 31;
        carry = next;
    }
    if (!HASH_IS_POLYVAL)
        word[3] ^= top_bit_mask(carry) & MODULUS_TOP;
}

/* The body of update() for an implementation that multiplies one block at a time. */
#define UPDATE_BY_BLOCKS(multiply, key, state, data, blocks)                                       \
    do {                                                                                           \
        element hash = load_state(state);                                                          \
        for (; (blocks) > 0; (blocks)--, (data) += 16)                                             \
            hash = multiply(add_elements(hash, load_block(data)), (key)->terms);                   \
        store_state(state, hash);                                                                  \
    } while (0)

#endif
