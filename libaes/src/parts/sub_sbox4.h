/* SubBytes on the sbox4 unit, which also shifts a row but not a column.
   SPDX-License-Identifier: MIT */
#ifdef BY_ROWS
INLINE uint32_t sub_shift_word(unsigned row, block s)
{
    return aes_ise_sbox4(s.w[row], I_INV | AES_ISE_ROT(SOURCE(0, row)));
}
#else
INLINE uint32_t sub_shift_word(unsigned c, block s)
{
    return aes_ise_sbox4(s.w[c], I_INV);
}

INLINE uint32_t take_odd_rows(unsigned c, block s)
{
    return s.w[c] ^ ((s.w[c] ^ s.w[SOURCE(c, 1)]) & 0x00ff00ff);
}
#endif

INLINE block sub_shift(block s, block spare)
{
    (void)spare;
#ifndef BY_ROWS
    s = EACH_WORD(take_odd_rows, s);
    swap_bits(&s.w[0], &s.w[2], 0, 0xffff);
    swap_bits(&s.w[1], &s.w[3], 0, 0xffff);
#endif
    return EACH_WORD(sub_shift_word, s);
}

#define sub_word(w) aes_ise_sbox4(w, 0)
#define HAS_SUB_ROT_WORD
#define sub_rot_word(w) aes_ise_sbox4(w, AES_ISE_ROT(1))
