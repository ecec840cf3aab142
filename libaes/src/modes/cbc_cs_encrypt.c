/* CBC encryption with ciphertext stealing.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_cbc_cs_encrypt(const libaes_enc_key *key, libaes_padding variant, uint8_t iv[16],
                          const void *input, void *output, size_t len)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    TRY(check_stealing(key, variant, iv, in, out, len));
    if (len == 16)
        return libaes_cbc_encrypt(key, iv, in, out, len);

    stolen_ending ending = find_ending(variant, len);
    libaes_block chain, pair[2];
    libaes_copy_block(&chain, iv);
    libaes_copy_block(&pair[0], in + ending.start);
    libaes_pad_block(&pair[1], in + ending.start + 16, ending.short_len);
    libaes_bulk_cbc_encrypt(&key->schedule, chain.word, in, out, ending.start / 16);
    libaes_bulk_cbc_encrypt(&key->schedule, chain.word, pair, pair, 2);
    libaes_copy_bytes(out + ending.short_at, &pair[0], ending.short_len);
    libaes_copy_block(out + ending.last_at, &pair[1]);
    libaes_copy_block(iv, &chain);
    return LIBAES_OK;
}
