/* CTR: the keystream is the encryption of a counter.  SPDX-License-Identifier: MIT

   A back end's loop counts in the last 32 bits only, as GCM does.  The full counter is runs of that
   loop, cut where those bits wrap. */
#include "shared/keystream.h"
#include <libaes/bulk.h>

#if MEMBER(loop)
static NOINLINE void crypt_with_carries(const libaes_schedule *key, uint32_t counter[4],
                                        const uint8_t *in, uint8_t *out, size_t len)
{
    while (len > 0) {
        uint32_t before_carry = opaque(~load_aligned_word(counter, 3));
        size_t after_first = (len - 1) / 16;
        size_t run = after_first > before_carry ? 16 * ((size_t)before_carry + 1) : len;
        ctr32_loop(key)(key, counter, in, out, run);
        if (after_first >= before_carry)
            for (int i = 11; i >= 0 && ++((uint8_t *)counter)[i] == 0; i--)
                continue;
        in += run;
        out += run;
        len -= run;
    }
}

void libaes_ctr128(const libaes_schedule *key, uint32_t counter[4], const void *in, void *out,
                   size_t len)
{
    if (LIKELY((len - 1) / 16 < ~load_aligned_word(counter, 3)))
        ctr32_loop(key)(key, counter, in, out, len);
    else
        crypt_with_carries(key, counter, in, out, len);
}
#endif

#if MEMBER(message)
int libaes_ctr_encrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in, void *out,
                       size_t len)
{
    return keystream_message(key, counter, in, out, len, libaes_ctr128);
}
#endif

#if MEMBER(message_32)
static void ctr32(const libaes_schedule *key, uint32_t counter[4], const void *in, void *out,
                  size_t len)
{
    ctr32_loop(key)(key, counter, in, out, len);
}

int libaes_ctr32_encrypt(const libaes_enc_key *key, uint8_t counter[16], const void *in, void *out,
                         size_t len)
{
    return keystream_message(key, counter, in, out, len, ctr32);
}
#endif

#if MEMBER(continue)
void libaes_counter_continue(libaes_ctr *ctr, const void *in, void *out, size_t len,
                             libaes_ctr_loop *loop)
{
    continue_keystream(&ctr->key->schedule, &ctr->counter, &ctr->keystream, &ctr->unused, in, out,
                       len, loop, 16);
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
    libaes_counter_continue(ctr, in, out, len, libaes_ctr128);
    return LIBAES_OK;
}
#endif
