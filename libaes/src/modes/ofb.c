/* OFB: each block of keystream is the encryption of the one before.  SPDX-License-Identifier: MIT
 */
#include "shared/keystream.h"

libaes_bulk_loop libaes_ofb_loop;

#if MEMBER(loop)
void libaes_ofb_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    DIVERT_UNALIGNED(libaes_ofb_loop, key, state, in, out, blocks);
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        crypt_block(key, state, state);
        write_block((uint8_t *)out + i,
                    xor_blocks(read_block(state), read_block((const uint8_t *)in + i)));
    }
}
#endif

#if MEMBER(message)
static void crypt_bytes(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                        size_t len)
{
    libaes_keystream_once(key, (libaes_block *)state, in, out, len, libaes_ofb_loop);
}

int libaes_ofb_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                       size_t len)
{
    return keystream_message(key, iv, in, out, len, crypt_bytes);
}
#endif

#if MEMBER(stream)
void libaes_ofb_init(libaes_ofb *ofb, const libaes_enc_key *key, const uint8_t iv[16])
{
    if (!ofb)
        return;
    ofb->key = iv ? key : NULL;
    ofb->unused = 0;
    if (iv)
        libaes_copy_block(&ofb->keystream, iv);
}

int libaes_ofb_crypt(libaes_ofb *ofb, const void *in, void *out, size_t len)
{
    TRY(CHECK_CONTEXT(ofb, schedule));
    TRY(check_text(in, out, len));
    continue_keystream(&ofb->key->schedule, &ofb->keystream, &ofb->keystream, &ofb->unused, in, out,
                       len, libaes_ofb_loop, 1);
    return LIBAES_OK;
}
#endif
