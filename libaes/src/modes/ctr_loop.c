/* Whole blocks under a 128-bit counter.  SPDX-License-Identifier: MIT */
#include "keystream.h"

void libaes_ctr128_loop(const libaes_schedule *key, uint32_t counter[4], const void *in, void *out,
                        size_t blocks)
{
    /* The 32-bit loop is never asked for 2^32 blocks at once. */
    const size_t longest_run = (size_t)1 << 30;
    do {
        size_t run = smaller(blocks, longest_run);
        uint32_t before_carry = ~load_aligned_word(counter, 3);
        bool carries = run > before_carry;
        if (UNLIKELY(carries))
            run = (size_t)opaque(before_carry) + 1;
        libaes_bulk_ctr32(key, counter, in, out, run);
        if (UNLIKELY(carries))
            for (int i = 11; i >= 0 && ++((uint8_t *)counter)[i] == 0; i--)
                continue;
        in = (const uint8_t *)in + 16 * run;
        out = (uint8_t *)out + 16 * run;
        blocks -= run;
    } while (blocks > 0);
}
