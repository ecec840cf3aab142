/* Copies and XOR at any alignment.  They write nothing outside their buffers, and read no word that
   lies wholly outside them.  SPDX-License-Identifier: MIT */
#include "unroll.h"
#include "words.h"

#if MEMBER(small_copy)
void libaes_copy_bytes(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i != len; i++)
        ((uint8_t *)out)[i] = ((const uint8_t *)in)[i];
}
#endif

#if MEMBER(copy) || MEMBER(compact_copy)
#if MEMBER(compact_copy)
#define libaes_copy libaes_compact_copy
#endif

#if !HAS_UNALIGNED_WORDS
/* Each word is made of two aligned ones.  CARRY has what the word at FROM gives, at its top. */
INLINE uint32_t copy_shifted(aligned_word *out, const aligned_word *from, int words, uint32_t carry,
                             unsigned left)
{
    uint32_t next = from[1];
    UNROLL
    for (int i = 0; i < words; i++) {
        uint32_t word = next;
        if (i + 1 < words)
            next = from[i + 2];
        out[i] = carry | word >> (32 - left);
        carry = word << left;
    }
    return carry;
}

/* Copies most of LEN bytes to an aligned address, and says how many. */
INLINE size_t copy_words(aligned_word *out, const uint8_t *in, size_t len)
{
    unsigned skew = (uintptr_t)in & 3, left = 8 * skew;
    const aligned_word *from = (const aligned_word *)(in - skew), *end = out + len / 8 * 2;
    if (len < 8)
        return 0;
    if (skew == 0) {
        do {
            uint32_t first = from[0], second = from[1];
            out[0] = first;
            from += 2;
            out[1] = second;
            out += 2;
        } while (out != end);
    } else {
        uint32_t carry = from[0] << left;
        for (; MEMBER(copy) && end - out >= 8; from += 8, out += 8)
            carry = copy_shifted(out, from, 8, carry, left);
        for (; out != end; from += 2, out += 2)
            carry = copy_shifted(out, from, 2, carry, left);
    }
    return len / 8 * 8;
}
#else
INLINE size_t copy_words(aligned_word *out, const uint8_t *in, size_t len)
{
    const unaligned_word *from = (const unaligned_word *)in, *end = from + len / 4;
    for (const unaligned_word *stop = from + len / 16 * 4; from != stop; from += 4, out += 4) {
        UNROLL
        for (int i = 0; i < 4; i++)
            out[i] = from[i].value;
    }
    for (; from != end; from++)
        *out++ = from->value;
    return len / 4 * 4;
}
#endif

void libaes_copy(void *output, const void *input, size_t len)
{
    uint8_t *out = output;
    const uint8_t *in = input;
    for (; len > 0 && !is_aligned(out); len--)
        *out++ = *in++;
    for (size_t i = copy_words((aligned_word *)out, in, len); i != len; i++)
        out[i] = in[i];
}
#endif

#if MEMBER(xor)
void libaes_xor(void *output, const void *first, const void *second, size_t len)
{
    uint8_t *out = output;
    const uint8_t *a = first, *b = second;
    size_t i = 0;
    if (both_aligned(a, b) && is_aligned(out))
        for (size_t whole = len / 4 * 4; i != whole; i += 4)
            *(aligned_word *)(out + i) =
                *(const aligned_word *)(a + i) ^ *(const aligned_word *)(b + i);
    for (; i != len; i++)
        out[i] = a[i] ^ b[i];
}
#endif
