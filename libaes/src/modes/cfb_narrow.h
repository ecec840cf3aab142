/* CFB with segments of 8 bits or 1.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_CFB_NARROW_H
#define LIBAES_SRC_MODES_CFB_NARROW_H

#include "shared.h"

/* One segment, in the low WIDTH bits. */
INLINE uint32_t crypt_segment(const libaes_enc_key *key, libaes_block *shifter,
                              libaes_block *keystream, uint32_t text, unsigned width, bool decrypt)
{
    libaes_encrypt(key, shifter, keystream);
    uint32_t result = text ^ keystream->byte[0] >> (8 - width);
    block b = load_aligned_block(shifter);
    store_aligned_block(shifter, (block){{b.w[0] << width | b.w[1] >> (32 - width),
                                          b.w[1] << width | b.w[2] >> (32 - width),
                                          b.w[2] << width | b.w[3] >> (32 - width),
                                          b.w[3] << width | (decrypt ? text : result)}});
    return result;
}

/* LEN bytes and then EXTRA_BITS, fewer than 8. */
INLINE int cfb_narrow(const libaes_enc_key *key, uint8_t iv[16], const uint8_t *in, uint8_t *out,
                      size_t len, unsigned extra_bits, unsigned width, bool decrypt)
{
    size_t touched = len + (extra_bits > 0);
    TRY(check_key(key));
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, touched));
    libaes_block shifter, keystream;
    libaes_copy_block(&shifter, iv);
    for (size_t i = 0; i != touched; i++) {
        unsigned spare = extra_bits == 0 || i < len ? 0 : 8 - extra_bits;
        uint32_t text = in[i], result = spare ? out[i] & ((1u << spare) - 1) : 0;
        for (unsigned shift = 8; shift != spare;) {
            shift -= width;
            uint32_t segment = text >> shift & ((1u << width) - 1);
            result |= crypt_segment(key, &shifter, &keystream, segment, width, decrypt) << shift;
        }
        out[i] = (uint8_t)result;
    }
    libaes_copy_block(iv, &shifter);
    wipe_block(&keystream);
    return LIBAES_OK;
}

#endif
