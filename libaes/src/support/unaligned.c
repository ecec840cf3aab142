/* Data at any address, by way of aligned copies.  SPDX-License-Identifier: MIT */
#include "block_loops.h"
#include "unroll.h"
#include <libaes/error.h>

#if MEMBER(block)
void libaes_unaligned_block(const libaes_schedule *key, const void *in, void *out)
{
    uint32_t text[4];
    if (!is_aligned(in)) {
        UNROLL
        for (int i = 0; i < 4; i++)
            text[i] = ((const unaligned_word *)in)[i].value;
        in = text;
    }
    crypt_block(key, in, is_aligned(out) ? out : text);
    if (!is_aligned(out)) {
        UNROLL
        for (int i = 0; i < 4; i++)
            ((unaligned_word *)out)[i].value = text[i];
    }
}
#endif

#if MEMBER(small_block)
void libaes_unaligned_block_small(const libaes_schedule *key, const void *in, void *out)
{
    uint32_t text[4];
    libaes_copy_bytes(text, in, 16);
    crypt_block(key, text, text);
    libaes_copy_bytes(out, text, 16);
}
#endif

#if MEMBER(loop)
static NOINLINE void run_on_copies(const libaes_schedule *key, uint32_t state[4], const void *input,
                                   void *output, size_t blocks, libaes_bulk_loop *loop)
{
    RUN_ON_ALIGNED_COPIES(input, output, blocks, loop, key, state);
}

void libaes_unaligned_bulk(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                           size_t blocks, libaes_bulk_loop *loop)
{
    if (HAS_UNALIGNED_WORDS || blocks > 1) {
        run_on_copies(key, state, in, out, blocks, loop);
        return;
    }
    /* From a cold cache, the faster copies would cost one block more than they save. */
    uint32_t text[4];
    libaes_copy_bytes(text, in, 16);
    loop(key, state, text, out ? text : NULL, 1);
    if (out)
        libaes_copy_bytes(out, text, 16);
    wipe_words(text);
}
#endif

#if MEMBER(otf)
int libaes_unaligned_otf(const void *key, size_t key_len, const void *in, void *out,
                         int (*crypt)(const void *, size_t, const void *, void *))
{
    uint32_t words[8], text[4];
    if (key_len > sizeof words)
        return LIBAES_ERR_KEY_LENGTH;
    libaes_copy(words, key, key_len);
    libaes_copy(text, in, 16);
    int status = crypt(words, key_len, text, text);
    if (status == LIBAES_OK)
        libaes_copy(out, text, 16);
    libaes_wipe(words, key_len);
    return status;
}
#endif
