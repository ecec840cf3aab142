/* CBC decryption with ciphertext stealing.  SPDX-License-Identifier: MIT */
#include "blockwise.h"

int libaes_cbc_cs_decrypt(const libaes_dec_key *key, libaes_padding variant, uint8_t iv[16],
                          const void *input, void *output, size_t len)
{
    const uint8_t *in = input;
    uint8_t *out = output;
    TRY(check_stealing(key, variant, iv, in, out, len));
    if (len == 16)
        return libaes_cbc_decrypt(key, iv, in, out, len);

    stolen_ending ending = find_ending(variant, len);
    libaes_block chain, last, decrypted, previous;
    libaes_copy_block(&chain, iv);
    libaes_copy_block(&last, in + ending.last_at);
    /* The last plaintext was padded with zeros, so the stolen bytes show through. */
    libaes_decrypt(key, &last, &decrypted);
    write_block(&previous, read_block(&decrypted));
    libaes_copy_bytes(&previous, in + ending.short_at, ending.short_len);

    libaes_bulk_cbc_decrypt(&key->schedule, chain.word, in, out, ending.start / 16);
    libaes_bulk_cbc_decrypt(&key->schedule, chain.word, &previous, out + ending.start, 1);
    libaes_xor(out + ending.start + 16, &decrypted, &previous, ending.short_len);
    libaes_copy_block(iv, &last);
    wipe_block(&decrypted);
    return LIBAES_OK;
}
