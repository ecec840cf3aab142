/* SubBytes on the sbox4 unit, which also shifts a row but not a column.
   SPDX-License-Identifier: MIT */
INLINE uint32_t sub_shift_word(unsigned word, block s)
{
    return aes_ise_sbox4(s.w[word], I_INV | AES_ISE_ROT(BY_ROWS ? SOURCE(0, word) : 0));
}

INLINE uint32_t take_odd_rows(unsigned c, block s)
{
    return s.w[c] ^ ((s.w[c] ^ s.w[SOURCE(c, 1)]) & 0x00ff00ff);
}

INLINE block sub_shift(block s, block spare)
{
    (void)spare;
    if (!BY_ROWS) {
        s = EACH_WORD(take_odd_rows, s);
        swap_bits(&s.w[0], &s.w[2], 0, 0xffff);
        swap_bits(&s.w[1], &s.w[3], 0, 0xffff);
    }
    return EACH_WORD(sub_shift_word, s);
}

INLINE uint32_t sub_word(uint32_t w)
{
    return aes_ise_sbox4(w, 0);
}

INLINE uint32_t sub_rot_word(uint32_t w)
{
    return aes_ise_sbox4(w, AES_ISE_ROT(1));
}
