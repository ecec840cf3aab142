/* CTR: the keystream is the encryption of a counter.  SPDX-License-Identifier: MIT

   A back end's loop counts in the last 32 bits only, as GCM does.  The full counter is runs of that
   loop, cut where those bits wrap. */
#include "shared/keystream.h"
#include <libaes/bulk.h>

#if MEMBER(loop)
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
#endif

#if MEMBER(message)
int libaes_ctr_encrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in, void *out,
                       size_t len)
{
    return libaes_keystream_message(key, counter, in, out, len, libaes_ctr128_loop);
}
#endif

#if MEMBER(message_32)
int libaes_ctr32_encrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in, void *out,
                         size_t len)
{
    return libaes_keystream_message(key, counter, in, out, len, libaes_bulk_ctr32);
}
#endif

#if MEMBER(continue)
void libaes_counter_continue(libaes_ctr *ctr, const void *in, void *out, size_t len,
                             libaes_bulk_loop *loop)
{
    continue_keystream(&ctr->key->schedule, &ctr->counter, &ctr->keystream, &ctr->unused, in, out,
                       len, loop);
}
#endif

#if MEMBER(stream)
void libaes_ctr_init(libaes_ctr *ctr, const libaes_enc_key *key, const uint8_t counter[16])
{
    if (!ctr)
        return;
    ctr->key = counter ? key : NULL;
    ctr->unused = 0;
    if (counter)
        libaes_copy_block(&ctr->counter, counter);
}

int libaes_ctr_crypt(libaes_ctr *ctr, const void *in, void *out, size_t len)
{
    TRY(CHECK_CONTEXT(ctr, schedule));
    TRY(check_text(in, out, len));
    libaes_counter_continue(ctr, in, out, len, libaes_ctr128_loop);
    return LIBAES_OK;
}
#endif
