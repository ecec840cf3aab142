/* CFB128 decryption.  SPDX-License-Identifier: MIT */
#include "cfb128.h"

static void decrypt_blocks(const libaes_schedule *key, uint32_t feedback[4], const void *input,
                           void *output, size_t blocks)
{
    DIVERT_UNALIGNED(decrypt_blocks, key, feedback, input, output, blocks);
    const uint8_t *in = input;
    uint8_t *out = output;
    /* A batch of ciphertext gives the keystream of the same blocks but one later. */
    libaes_block keystream[1 + BATCH];
    size_t used = 1 + smaller(blocks, BATCH);
    crypt_block(key, feedback, &keystream[0]);
    write_block(feedback, read_block(in + 16 * (blocks - 1)));
    for (;;) {
        size_t count = smaller(blocks, BATCH);
        libaes_bulk_ecb(key, in, &keystream[1], smaller(blocks - 1, BATCH));
        for (size_t i = 0; i != count; i++, in += 16, out += 16)
            write_block(out, xor_blocks(read_block(in), read_block(&keystream[i])));
        blocks -= count;
        if (blocks == 0)
            break;
        write_block(&keystream[0], read_block(&keystream[BATCH]));
    }
    libaes_wipe(keystream, 16 * used);
}

int libaes_cfb128_decrypt_update(libaes_cfb128 *cfb, const void *in, void *out, size_t len)
{
    return cfb128_update(cfb, in, out, len, true, decrypt_blocks);
}

int libaes_cfb128_decrypt(const libaes_enc_key *key, uint8_t iv[16], const void *in, void *out,
                          size_t len)
{
    return cfb128_message(key, iv, in, out, len, libaes_cfb128_decrypt_update);
}
