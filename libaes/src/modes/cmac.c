/* CMAC's key and its last block.  SPDX-License-Identifier: MIT */
#include "cmac.h"

int libaes_cmac_set_key_with(libaes_cmac_key *cmac, const void *key, size_t key_len,
                             libaes_enc_key_setter *set_key)
{
    REQUIRE(cmac && present(key, key_len) && set_key, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&cmac->cipher, key, key_len));
    clear_block(&cmac->whole);
    libaes_encrypt(&cmac->cipher, &cmac->whole, &cmac->whole);
    libaes_double_block(&cmac->whole, &cmac->whole);
    libaes_double_block(&cmac->padded, &cmac->whole);
    return LIBAES_OK;
}

void libaes_cmac_finish(const libaes_cmac_key *key, libaes_block *sum, const void *in, size_t len)
{
    if (len > 16) {
        size_t blocks = (len - 1) / 16;
        libaes_bulk_cbc_encrypt(schedule_of(key), sum->word, in, NULL, blocks);
        in = (const uint8_t *)in + 16 * blocks;
        len -= 16 * blocks;
    }
    libaes_block last;
    libaes_pad_block(&last, in, len);
    if (len < 16)
        last.byte[len] = 0x80;
    xor_into(sum, &last);
    xor_into(sum, len < 16 ? &key->padded : &key->whole);
    libaes_encrypt(&key->cipher, sum, sum);
    wipe_block(&last);
}
