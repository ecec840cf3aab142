/* XTS in either direction.  SPDX-License-Identifier: MIT */
#include "xts.h"

/* One word of a little-endian number, doubled, less the carry out of the word before. */
INLINE uint32_t double_word(uint32_t word)
{
    return LITTLE_ENDIAN_CPU ? word << 1 : (word << 1 & 0xFEFEFEFE) | (word >> 15 & 0x01010101);
}

INLINE uint32_t carry_out(uint32_t word)
{
    return LITTLE_ENDIAN_CPU ? word >> 31 : word << 17 & 0x01000000;
}

/* Doubles a mask as it lies in memory, since SPARC cannot swap bytes. */
INLINE block next_mask(block b)
{
    uint32_t overflow = mask_of(LITTLE_ENDIAN_CPU ? b.w[3] >> 31 : b.w[3] >> 7 & 1);
    return (block){{double_word(b.w[0]) ^ (overflow & big_endian(0x87000000)),
                    double_word(b.w[1]) | carry_out(b.w[0]),
                    double_word(b.w[2]) | carry_out(b.w[1]),
                    double_word(b.w[3]) | carry_out(b.w[2])}};
}

void libaes_xts_loop(const libaes_schedule *key, uint32_t state[4], const void *in, void *out,
                     size_t blocks)
{
    DIVERT_UNALIGNED(libaes_xts_loop, key, state, in, out, blocks);
    libaes_block masks[BATCH];
    block mask = read_block(state);
    for (size_t done = 0; done < blocks; done += BATCH) {
        size_t count = smaller(blocks - done, BATCH);
        for (size_t i = 0; i != count; i++) {
            write_block(&masks[i], mask);
            mask = next_mask(mask);
        }
        libaes_masked_ecb(key, masks, (const uint8_t *)in + 16 * done, (uint8_t *)out + 16 * done,
                          count);
    }
    write_block(state, mask);
    for (size_t i = 0; i != smaller(blocks, BATCH); i++)
        wipe_block(&masks[i]);
}

/* The first BITS of TEXT go to OUT, and those of IN take their place. */
static void steal(libaes_block *text, const uint8_t *in, uint8_t *out, size_t bits)
{
    for (size_t i = 0; 8 * i < bits; i++) {
        uint8_t kept = bits - 8 * i < 8 ? (uint8_t)(0xFF >> (bits - 8 * i)) : 0, given = in[i];
        out[i] = (uint8_t)((text->byte[i] & ~kept) | (kept ? out[i] & kept : 0));
        text->byte[i] = (uint8_t)((text->byte[i] & kept) | (given & ~kept));
    }
}

void libaes_xts_finish(const libaes_schedule *key, libaes_block *mask, const void *input,
                       void *output, size_t bits, bool decrypt)
{
    size_t extra_bits = bits % 128, plain = bits / 128 - (extra_bits > 0);
    if (plain > 0)
        libaes_xts_loop(key, mask->word, input, output, plain);
    if (extra_bits == 0)
        return;

    const uint8_t *in = (const uint8_t *)input + 16 * plain;
    uint8_t *out = (uint8_t *)output + 16 * plain;
    libaes_block text, later;
    write_block(&later, next_mask(read_block(mask)));
    libaes_copy_block(&text, in);
    libaes_masked_ecb(key, decrypt ? &later : mask, &text, &text, 1);
    steal(&text, in + 16, out + 16, extra_bits);
    libaes_masked_ecb(key, decrypt ? mask : &later, &text, &text, 1);
    libaes_copy_block(out, &text);
    wipe_block(&text);
    wipe_block(&later);
}

int libaes_xts_message(const libaes_schedule *key, const libaes_enc_key *tweak_key,
                       const uint8_t tweak[16], const void *in, void *out, size_t bits,
                       bool decrypt)
{
    REQUIRE(tweak, LIBAES_ERR_ARGUMENT);
    REQUIRE(bits >= 128 && bits <= 8 * LIBAES_XTS_MAX_LEN, LIBAES_ERR_LENGTH);
    TRY(check_text(in, out, (bits + 7) / 8));
    libaes_block mask;
    libaes_encrypt(tweak_key, tweak, &mask);
    libaes_xts_finish(key, &mask, in, out, bits, decrypt);
    wipe_block(&mask);
    return LIBAES_OK;
}
