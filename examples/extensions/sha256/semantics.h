/* SPDX-License-Identifier: MIT */

static inline uint32_t sha256_rotate_right(uint32_t word, unsigned bits)
{
    return word >> bits | word << (32 - bits);
}

static inline uint32_t aes_ise_do_sigma(aes_ise_operands x)
{
    static const unsigned char amounts[4][3] = {{7, 18, 3}, {17, 19, 10}, {2, 13, 22}, {6, 11, 25}};
    const unsigned char *by = amounts[x.imm];
    uint32_t third = x.imm < 2 ? x.rs1 >> by[2] : sha256_rotate_right(x.rs1, by[2]);

    return sha256_rotate_right(x.rs1, by[0]) ^ sha256_rotate_right(x.rs1, by[1]) ^ third;
}
