/* Adds a keystream that is in registers to text at any address.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_KEYSTREAM_WORDS_H
#define LIBAES_KEYSTREAM_WORDS_H

#include "words.h"

/* Without unaligned words the keystream is shifted to fit the text, which serves only if the input
   and the output are equally far from a word boundary. */
#define SHIFTS_KEYSTREAM (!HAS_UNALIGNED_WORDS)

INLINE bool suits_add_keystream(const void *in, const void *out)
{
    return !SHIFTS_KEYSTREAM || (((uintptr_t)in ^ (uintptr_t)out) & 3) == 0;
}

#define KEYSTREAM_WORD(n) stream[(n) / 4].w[(n) % 4]

INLINE void add_half(uint8_t *out, const uint8_t *in, size_t at, uint32_t stream)
{
    *(aligned_half *)(out + at) = *(const aligned_half *)(in + at) ^ (uint16_t)stream;
}

/* The four of LEN bytes that are in no whole word.  FIRST and LAST end the keystream. */
INLINE void add_edges(uint8_t *out, const uint8_t *in, size_t len, uint32_t first, uint32_t last)
{
    if ((uintptr_t)out & 1) {
        out[0] = in[0] ^ (uint8_t)(first >> 24);
        out[len - 1] = in[len - 1] ^ (uint8_t)last;
        bool is_at_end = (uintptr_t)out & 2;
        add_half(out, in, is_at_end ? len - 3 : 1, (is_at_end ? last : first) >> 8);
    } else {
        add_half(out, in, 0, first >> 16);
        add_half(out, in, len - 2, last);
    }
}

INLINE void add_shifted_keystream(uint8_t *out, const uint8_t *in, const block stream[], int words)
{
    add_edges(out, in, 4 * words, KEYSTREAM_WORD(0), KEYSTREAM_WORD(words - 1));
    unsigned skew = (uintptr_t)out & 3, right = opaque(8 * skew);
    in -= skew, out -= skew;
    HIDE(in);
    HIDE(out);
    UNROLL
    for (int i = 1; i < words; i++) {
        uint32_t text = load_aligned_word(in, i);
        uint32_t shifted = KEYSTREAM_WORD(i - 1) << (-right & 31) | KEYSTREAM_WORD(i) >> right;
        store_aligned_word(out, i, text ^ shifted);
    }
}

INLINE bool takes_plain_words(const uint8_t *out, const uint8_t *in)
{
    return SHIFTS_KEYSTREAM ? is_aligned(out) : both_aligned(in, out);
}

/* For text that does not.  BLOCKS is a constant.  IN may equal OUT. */
INLINE void add_unaligned_keystream(uint8_t *out, const uint8_t *in, const block stream[],
                                    int blocks)
{
    if (SHIFTS_KEYSTREAM) {
        add_shifted_keystream(out, in, stream, 4 * blocks);
        return;
    }
    UNROLL
    for (int i = 0; i < 4 * blocks; i++)
        store_word(out, i, load_word(in, i) ^ KEYSTREAM_WORD(i));
}

INLINE void add_keystream(uint8_t *out, const uint8_t *in, block stream)
{
    if (LIKELY(takes_plain_words(out, in)))
        store_sum(out, stream, in);
    else
        add_unaligned_keystream(out, in, &stream, 1);
}

/* The last 1 to 15 bytes of a message. */
INLINE void add_partial_keystream(uint8_t *out, const uint8_t *in, block stream, size_t len)
{
    size_t i = 0;
    if (takes_plain_words(out, in)) {
        NO_UNROLL
        for (; i != len / 4 * 4; i += 4) {
            store_aligned_word(out + i, 0, load_aligned_word(in + i, 0) ^ stream.w[0]);
            stream = without_first_word(stream);
        }
    }
    NO_UNROLL
    while (i != len) {
        out[i] = in[i] ^ (uint8_t)(stream.w[0] >> 24);
        stream.w[0] <<= 8;
        if (++i % 4 == 0)
            stream = without_first_word(stream);
    }
}

#endif
