/* SubBytes and ShiftRows on the sbox unit, a byte at a time.  SPDX-License-Identifier: MIT */
#include "bytewise.h"

#define SUB_BYTE(out, word, byte)                                                                  \
    aes_ise_sbox(out, s.w[SOURCE_WORD(word, byte)],                                                \
                 I_INV | AES_ISE_SRC(SOURCE_BYTE(word, byte)) | AES_ISE_DST(byte))

INLINE uint32_t sub_shift_word(unsigned word, block s, block spare)
{
    return SUB_BYTE(SUB_BYTE(SUB_BYTE(SUB_BYTE(spare.w[word], word, 0), word, 1), word, 2), word,
                    3);
}

INLINE block sub_shift(block s, block spare)
{
    return EACH_WORD(sub_shift_word, s, spare);
}

INLINE uint32_t sub_and_rotate(uint32_t w, unsigned bytes)
{
    /* All four bytes are replaced, so any register will do, and a copy of W would cost a move. */
    uint32_t out;
    __asm__("" : "=&r"(out) : "r"(w));
    out = aes_ise_sbox(out, w, AES_ISE_SRC(bytes) | AES_ISE_DST(0));
    out = aes_ise_sbox(out, w, AES_ISE_SRC(bytes + 1) | AES_ISE_DST(1));
    out = aes_ise_sbox(out, w, AES_ISE_SRC(bytes + 2) | AES_ISE_DST(2));
    return aes_ise_sbox(out, w, AES_ISE_SRC((bytes + 3) & 3) | AES_ISE_DST(3));
}

INLINE uint32_t sub_word(uint32_t w)
{
    return sub_and_rotate(w, 0);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return sub_and_rotate(w, 1);
}
