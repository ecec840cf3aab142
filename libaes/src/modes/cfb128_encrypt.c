/* CFB128 encryption.  SPDX-License-Identifier: MIT */
#include "cfb128.h"

static void encrypt_blocks(const libaes_schedule *key, uint32_t feedback[4], const void *in,
                           void *out, size_t blocks)
{
    DIVERT_UNALIGNED(encrypt_blocks, key, feedback, in, out, blocks);
    const void *previous = feedback;
    for (size_t i = 0; i != 16 * blocks; i += 16) {
        crypt_block(key, previous, feedback);
        write_block((uint8_t *)out + i,
                    xor_blocks(read_block(feedback), read_block((const uint8_t *)in + i)));
        previous = (uint8_t *)out + i;
    }
    write_block(feedback, read_block(previous));
}

int libaes_cfb128_encrypt_update(libaes_cfb128 *cfb, const void *in, void *out, size_t len)
{
    return cfb128_update(cfb, in, out, len, false, encrypt_blocks);
}

int libaes_cfb128_encrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len)
{
    return cfb128_message(key, iv, in, out, len, libaes_cfb128_encrypt_update);
}
