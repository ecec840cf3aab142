/* Big-endian words and blocks in byte buffers.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_WORDS_H
#define LIBAES_WORDS_H

#include "unroll.h"
#include <libaes/marks.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define LITTLE_ENDIAN_CPU (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

/* SPARC has no load or store of a word that is not aligned, and takes four bytes for one. */
#ifdef __sparc__
#define HAS_UNALIGNED_WORDS 0
#else
#define HAS_UNALIGNED_WORDS 1
#endif

/* Words of a caller's buffer, whatever its declared type. */
typedef uint32_t __attribute__((may_alias)) aligned_word;
typedef uint16_t __attribute__((may_alias)) aligned_half;
typedef struct __attribute__((packed, may_alias)) {
    uint32_t value;
} unaligned_word;

/* Four words by value, so that they stay in registers.  As AES columns, row 0 is the top byte. */
typedef struct {
    uint32_t w[4];
} block;

INLINE size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

INLINE bool is_aligned(const void *p)
{
    return ((uintptr_t)p & 3) == 0;
}

INLINE bool both_aligned(const void *p, const void *q)
{
    return (((uintptr_t)p | (uintptr_t)q) & 3) == 0;
}

/* Between a word as it lies in memory and its big-endian value, either way. */
INLINE uint32_t big_endian(uint32_t word)
{
    return LITTLE_ENDIAN_CPU ? __builtin_bswap32(word) : word;
}

INLINE uint32_t rotate_left(uint32_t word, unsigned bits)
{
    return word << (bits & 31) | word >> (-bits & 31);
}

/* Word INDEX of a buffer of any alignment. */
INLINE uint32_t load_word(const void *p, size_t index)
{
    return big_endian(((const unaligned_word *)p)[index].value);
}

INLINE void store_word(void *p, size_t index, uint32_t word)
{
    ((unaligned_word *)p)[index].value = big_endian(word);
}

INLINE uint32_t load_aligned_word(const void *p, size_t index)
{
    return big_endian(((const aligned_word *)p)[index]);
}

INLINE void store_aligned_word(void *p, size_t index, uint32_t word)
{
    ((aligned_word *)p)[index] = big_endian(word);
}

/* The block whose word C is F(C, ...).  A loop would not give builtins a constant C. */
#define EACH_WORD(f, ...)                                                                          \
    ((block){{f(0, __VA_ARGS__), f(1, __VA_ARGS__), f(2, __VA_ARGS__), f(3, __VA_ARGS__)}})

INLINE block xor_blocks(block a, block b)
{
    return (block){{a.w[0] ^ b.w[0], a.w[1] ^ b.w[1], a.w[2] ^ b.w[2], a.w[3] ^ b.w[3]}};
}

/* For a rolled loop over the words of a block that is in registers. */
INLINE block without_first_word(block b)
{
    return (block){{b.w[1], b.w[2], b.w[3], b.w[3]}};
}

/* Four words that are already values, such as a round key. */
INLINE block get_block(const uint32_t *words)
{
    return (block){{words[0], words[1], words[2], words[3]}};
}

INLINE void put_block(uint32_t *words, block b)
{
    words[0] = b.w[0];
    words[1] = b.w[1];
    words[2] = b.w[2];
    words[3] = b.w[3];
}

INLINE block load_aligned_block(const void *p)
{
    return (block){{load_aligned_word(p, 0), load_aligned_word(p, 1), load_aligned_word(p, 2),
                    load_aligned_word(p, 3)}};
}

INLINE void store_aligned_block(void *p, block b)
{
    store_aligned_word(p, 0, b.w[0]);
    store_aligned_word(p, 1, b.w[1]);
    store_aligned_word(p, 2, b.w[2]);
    store_aligned_word(p, 3, b.w[3]);
}

/* Stores B XORed with the aligned block at IN, which may equal OUT.  Each load comes before the
   store of the word before, which the compiler may not arrange and which saves a stall. */
INLINE void store_sum(void *out, block b, const void *in)
{
    uint32_t next = load_aligned_word(in, 0);
    UNROLL
    for (int i = 0; i < 4; i++) {
        uint32_t word = next;
        if (i < 3)
            next = load_aligned_word(in, i + 1);
        store_aligned_word(out, i, b.w[i] ^ word);
    }
}

INLINE void wipe_words(volatile uint32_t word[4])
{
    word[0] = 0;
    word[1] = 0;
    word[2] = 0;
    word[3] = 0;
}

/* Hides a value from the compiler, which could otherwise branch on it or rewrite its uses. */
INLINE uint32_t opaque(uint32_t value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* The same for a variable of any type, so that a loop keeps nothing worked out from it. */
#define HIDE(variable) __asm__("" : "+r"(variable))

/* A value that a caller may know to be zero or not, such as the difference of two tags. */
INLINE uint32_t verdict(uint32_t faults)
{
    return libaes_public_value(opaque(faults));
}

INLINE uint32_t row_of(uint32_t column, unsigned row)
{
    return column >> (24 - 8 * row) & 0xff;
}

/* Exchanges the bits of *LOW that MASK selects with those DISTANCE higher in *HIGH. */
INLINE void swap_bits(uint32_t *high, uint32_t *low, unsigned distance, uint32_t mask)
{
    uint32_t difference = (*high >> distance ^ *low) & mask;
    *low ^= difference;
    *high ^= difference << distance;
}

/* Copies at any alignment; OUT may lie below IN or equal it.  They run from the smallest to the
   fastest. */
void libaes_copy_bytes(void *out, const void *in, size_t len);
void libaes_compact_copy(void *out, const void *in, size_t len);
void libaes_copy(void *out, const void *in, size_t len);

/* OUT = A ^ B, LEN bytes of any alignment.  OUT may equal A or B. */
void libaes_xor(void *out, const void *a, const void *b, size_t len);

#endif
