/* SPDX-License-Identifier: MIT */

static inline uint32_t aes_ise_do_clmac(aes_ise_operands x)
{
    uint32_t a = x.imm & 1 ? x.rs1 >> 16 : x.rs1 & 0xffff;
    uint32_t b = x.imm & 2 ? x.rs2 >> 16 : x.rs2 & 0xffff;

    return x.rd ^ (uint32_t)aes_ise_carryless_product(a, b);
}
