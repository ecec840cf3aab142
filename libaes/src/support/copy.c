/* A copy by whole words that reads and writes nothing outside its buffers.
   SPDX-License-Identifier: MIT */
#include "unroll.h"
#include "words.h"

/* Copies WORDS words, a multiple of four, to an aligned address. */
#ifdef __sparc__
/* With no unaligned load, each word is made of two aligned ones.  This reads up to three more bytes
   at the end, which the caller keeps back. */
INLINE void copy_words(aligned_word *out, const uint8_t *in, size_t words)
{
    unsigned shift = 32 - 8 * ((uintptr_t)in & 3);
    uint32_t carry = 0;
    const aligned_word *end = out + words;
    if (shift == 32) {
        for (; out != end; out += 4, in += 16)
            store_aligned_block(out, load_aligned_block(in));
        return;
    }
    while (!is_aligned(in))
        carry = carry << 8 | *in++;
    for (; out != end; out += 4, in += 16) {
        block next = load_aligned_block(in);
        UNROLL
        for (int i = 0; i < 4; i++) {
            out[i] = carry << (32 - shift) | next.w[i] >> shift;
            carry = next.w[i];
        }
    }
}
enum { KEPT_BACK = 3 };
#else
INLINE void copy_words(aligned_word *out, const uint8_t *in, size_t words)
{
    for (const aligned_word *end = out + words; out != end; out += 4, in += 16) {
        UNROLL
        for (int i = 0; i < 4; i++)
            out[i] = ((const unaligned_word *)in)[i].value;
    }
}
enum { KEPT_BACK = 0 };
#endif

void libaes_copy(void *output, const void *input, size_t len)
{
    uint8_t *out = output;
    const uint8_t *in = input;
    for (; len > 0 && !is_aligned(out); len--)
        *out++ = *in++;
    size_t kept_back = is_aligned(in) ? 0 : KEPT_BACK;
    size_t bulk = len < kept_back ? 0 : (len - kept_back) / 16 * 16;
    if (bulk > 0)
        copy_words((aligned_word *)out, in, bulk / 4);
    for (; len - bulk >= 4; bulk += 4)
        *(aligned_word *)(out + bulk) = ((const unaligned_word *)(in + bulk))->value;
    for (; bulk < len; bulk++)
        out[bulk] = in[bulk];
}
