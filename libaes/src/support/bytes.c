/* Copies and XOR at any alignment.  They read and write nothing outside their buffers.
   SPDX-License-Identifier: MIT */
#include "unroll.h"
#include "words.h"

#if MEMBER(small_copy)
void libaes_copy_bytes(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i != len; i++)
        ((uint8_t *)out)[i] = ((const uint8_t *)in)[i];
}
#endif

#if MEMBER(copy)
#ifdef __sparc__
/* With no unaligned load, each word is made of two aligned ones.  CARRY holds the bytes that the
   last load left over, at its top, and SHIFT counts their bits. */
INLINE uint32_t copy_shifted(aligned_word *out, const aligned_word *in, int words, uint32_t carry,
                             unsigned shift)
{
    UNROLL
    for (int i = 0; i < words; i++) {
        uint32_t next = in[i];
        out[i] = carry | next >> shift;
        carry = next << (32 - shift);
    }
    return carry;
}

/* Copies most of LEN bytes to an aligned address, and says how many. */
INLINE size_t copy_words(aligned_word *out, const uint8_t *in, size_t len)
{
    size_t head = -(uintptr_t)in & 3;
    if (len < head + 4)
        return 0;
    size_t words = (len - head) / 4;
    const aligned_word *from = (const aligned_word *)(in + head), *end = from + words;
    if (head == 0) {
        for (size_t i = 0; i != words; i++)
            out[i] = from[i];
        return 4 * words;
    }
    uint32_t carry = 0;
    for (size_t i = head; i-- > 0;)
        carry = carry >> 8 | (uint32_t)in[i] << 24;
    for (const aligned_word *stop = from + words / 8 * 8; from != stop; from += 8, out += 8)
        carry = copy_shifted(out, from, 8, carry, 8 * head);
    for (; from != end; from++, out++)
        carry = copy_shifted(out, from, 1, carry, 8 * head);
    return 4 * words;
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
