/* CTR and CMAC verification in the fewest bytes.  SPDX-License-Identifier: MIT */
#include "words.h"
#include <libaes/aligned128_modes.h>

#if MEMBER(ctr)
void libaes_ctr_encrypt_aligned128_with(const uint32_t key[4], uint32_t counter[4], const void *in,
                                        void *out, size_t len, libaes_otf_aligned128 *encrypt)
{
    uint32_t keystream[4];
    for (size_t i = 0; i != len; i++) {
        if (i % 16 == 0) {
            encrypt(key, counter, keystream);
            uint8_t *byte = (uint8_t *)(counter + 4);
            while (++*--byte == 0 && byte != (uint8_t *)counter)
                continue;
        }
        ((uint8_t *)out)[i] = ((const uint8_t *)in)[i] ^ ((const uint8_t *)keystream)[i % 16];
    }
    wipe_words(keystream);
}
#endif

#if MEMBER(cmac)
/* Multiplies by x in CMAC's field. */
INLINE void double_words(uint32_t words[4])
{
    uint32_t carry = opaque(0u - (load_aligned_word(words, 0) >> 31)) & 0x87;
    NO_UNROLL
    for (size_t i = 4; i-- > 0;) {
        uint32_t word = load_aligned_word(words, i);
        store_aligned_word(words, i, word << 1 ^ carry);
        carry = word >> 31;
    }
}

int libaes_cmac_verify_aligned128_with(const uint32_t key[4], const void *in, size_t len,
                                       const uint32_t tag[4], libaes_otf_aligned128 *encrypt)
{
    uint32_t sum[4], subkey[4];
    wipe_words(sum);
    encrypt(key, sum, subkey);
    size_t filled = 0;
    for (size_t i = 0; i != len; i++) {
        if (filled == 16) {
            encrypt(key, sum, sum);
            filled = 0;
        }
        ((uint8_t *)sum)[filled++] ^= ((const uint8_t *)in)[i];
    }
    /* Once for a whole last block, and twice for one that is padded. */
    for (;; filled = 16) {
        double_words(subkey);
        if (filled == 16)
            break;
        ((uint8_t *)sum)[filled] ^= 0x80;
    }
    NO_UNROLL
    for (int i = 0; i < 4; i++)
        sum[i] ^= subkey[i];
    encrypt(key, sum, sum);

    uint32_t difference = 0;
    NO_UNROLL
    for (int i = 0; i < 4; i++) {
        difference = opaque(difference | (sum[i] ^ tag[i]));
        ((volatile uint32_t *)sum)[i] = 0;
        ((volatile uint32_t *)subkey)[i] = 0;
    }
    return verdict(difference) == 0 ? LIBAES_OK : LIBAES_ERR_AUTH;
}
#endif
