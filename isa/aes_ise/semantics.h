/* What each instruction computes: aes_ise_do_MNEMONIC for every row of instructions.def.
   SPDX-License-Identifier: MIT */
#ifndef AES_ISE_SEMANTICS_H
#define AES_ISE_SEMANTICS_H

#include "aes_math.h"
#include "des_math.h"

/* What a CPU holds for the stateful units.  All zero at reset. */
typedef struct aes_ise_state {
    uint64_t matrices[16];
    uint64_t des_key;
    uint32_t des_decrypt;
    uint32_t des_round;
#include "extensions/state.def"
} aes_ise_state;

/* An operand that the instruction's shape lacks has no meaning. */
typedef struct aes_ise_operands {
    uint32_t rd; /* before the instruction */
    uint32_t rs1, rs2;
    uint32_t imm;
    uint32_t rs1_next, rs2_next; /* the odd registers of R_PAIRS */
    aes_ise_state *state;        /* for STATEFUL rows */
} aes_ise_operands;

static inline uint32_t aes_ise_do_sbox(aes_ise_operands x)
{
    uint32_t byte = aes_ise_sub_byte(aes_ise_row(x.rs1, x.imm >> 2 & 3), x.imm >> 4);
    return aes_ise_with_row(x.rd, byte, x.imm & 3);
}

static inline uint32_t aes_ise_do_mixcol(aes_ise_operands x)
{
    uint32_t byte = aes_ise_row(aes_ise_mix_column(x.rs1, x.imm >> 4), x.imm & 3);
    return aes_ise_with_row(x.rd, byte, x.imm & 3);
}

static inline uint32_t aes_ise_do_sbox4(aes_ise_operands x)
{
    return aes_ise_rotate_rows(aes_ise_sub_column(x.rs1, x.imm >> 4), x.imm & 3);
}

static inline uint32_t aes_ise_do_mixcol4(aes_ise_operands x)
{
    return aes_ise_mix_column(x.rs1, x.imm >> 4);
}

static inline uint32_t aes_ise_do_sbox4s(aes_ise_operands x)
{
    return aes_ise_sub_column(aes_ise_blend(x.rs1, x.rs2, 0xff00ff00), 0);
}

static inline uint32_t aes_ise_do_isbox4s(aes_ise_operands x)
{
    return aes_ise_sub_column(aes_ise_blend(x.rs1, x.rs2, 0xff00ff00), 1);
}

static inline uint32_t aes_ise_do_sbox4r(aes_ise_operands x)
{
    return aes_ise_rotate_rows(aes_ise_do_sbox4s(x), 1);
}

static inline uint32_t aes_ise_do_mixcol4s(aes_ise_operands x)
{
    return aes_ise_mix_column(aes_ise_blend(x.rs1, x.rs2, 0xffff0000), 0);
}

static inline uint32_t aes_ise_do_imixcol4s(aes_ise_operands x)
{
    return aes_ise_mix_column(aes_ise_blend(x.rs1, x.rs2, 0xffff0000), 1);
}

static inline uint32_t aes_ise_do_aesenc(aes_ise_operands x)
{
    return aes_ise_mix_column(aes_ise_sub_row(x.rs1, x.imm, 0), 0);
}

static inline uint32_t aes_ise_do_aesdec(aes_ise_operands x)
{
    return aes_ise_mix_column(aes_ise_sub_row(x.rs1, x.imm, 1), 1);
}

static inline uint32_t aes_ise_do_smix(aes_ise_operands x)
{
    return x.rs1 ^ aes_ise_mix_column(aes_ise_sub_row(x.rs2, x.imm & 3, x.imm >> 2), x.imm >> 2);
}

static inline uint32_t aes_ise_do_sboxx(aes_ise_operands x)
{
    return x.rs1 ^ aes_ise_sub_row(x.rs2, x.imm & 3, x.imm >> 2);
}

static inline uint32_t aes_ise_do_subword(aes_ise_operands x)
{
    const uint32_t columns[4] = {x.rs1, x.rs1_next, x.rs2, x.rs2_next};
    unsigned inverse = x.imm >> 2, row;

    for (row = 0; row < 4; row++)
        x.rd ^= aes_ise_sub_row(columns[aes_ise_shift_source(x.imm, row, inverse)], row, inverse);
    return x.rd;
}

static inline uint32_t aes_ise_do_smixw(aes_ise_operands x)
{
    return x.rd ^ aes_ise_mix_column(x.rd ^ aes_ise_do_subword(x), x.imm >> 2);
}

static inline uint32_t aes_ise_do_ksfw(aes_ise_operands x)
{
    return x.rs1 ^ aes_ise_rotate_rows(aes_ise_sub_column(x.rs2, 0), x.imm);
}

static inline uint64_t aes_ise_rs1_rs2(aes_ise_operands x)
{
    return (uint64_t)x.rs1 << 32 | x.rs2;
}

static inline uint32_t aes_ise_do_gfmkld(aes_ise_operands x)
{
    unsigned i;

    for (i = 0; i < 15; i++)
        x.state->matrices[i] = x.state->matrices[i + 1];
    x.state->matrices[15] = aes_ise_rs1_rs2(x);
    return 0;
}

static inline uint32_t aes_ise_do_gfmmul(aes_ise_operands x)
{
    uint32_t result = 0;
    unsigned column, row, bit;

    for (column = 0; column < 4; column++) {
        /* Byte N of a matrix counts if bit N of the input is set. */
        uint64_t chosen = 0;
        for (bit = 0; bit < 8; bit++)
            chosen |= (uint64_t)(aes_ise_row(x.rs1, column) >> bit & 1) * 0xff << 8 * bit;
        for (row = 0; row < 4; row++) {
            uint64_t sum = x.state->matrices[4 * row + column] & chosen;
            sum ^= sum >> 32;
            sum ^= sum >> 16;
            result ^= aes_ise_in_row((uint8_t)(sum ^ sum >> 8), row);
        }
    }
    return result;
}

static inline uint32_t aes_ise_do_desipl(aes_ise_operands x)
{
    return (uint32_t)(aes_ise_des_ip(aes_ise_rs1_rs2(x), 0) >> 32);
}

static inline uint32_t aes_ise_do_desipr(aes_ise_operands x)
{
    return (uint32_t)aes_ise_des_ip(aes_ise_rs1_rs2(x), 0);
}

static inline uint32_t aes_ise_do_desfpl(aes_ise_operands x)
{
    return (uint32_t)(aes_ise_des_ip(aes_ise_rs1_rs2(x), 1) >> 32);
}

static inline uint32_t aes_ise_do_desfpr(aes_ise_operands x)
{
    return (uint32_t)aes_ise_des_ip(aes_ise_rs1_rs2(x), 1);
}

static inline uint32_t aes_ise_do_deskey(aes_ise_operands x)
{
    x.state->des_key = aes_ise_rs1_rs2(x);
    x.state->des_decrypt = x.imm;
    x.state->des_round = 0;
    return 0;
}

static inline uint32_t aes_ise_do_desf(aes_ise_operands x)
{
    unsigned done = x.state->des_round & 15;
    unsigned round = x.state->des_decrypt ? 15 - done : done;

    x.state->des_round = (done + 1) & 15;
    return x.rs1 ^ aes_ise_des_f(x.rs2, aes_ise_des_round_key(x.state->des_key, round));
}

static inline uint32_t aes_ise_do_mmul16(aes_ise_operands x)
{
    /* Maps 0 to 65536 and keeps the rest. */
    uint64_t a = ((x.rs1 - 1) & 0xffff) + 1, b = ((x.rs2 - 1) & 0xffff) + 1;
    return a * b % 65537 & 0xffff;
}

static inline uint32_t aes_ise_do_tpack(aes_ise_operands x)
{
    return aes_ise_tile(x.rs1, x.rs2, x.imm);
}

static inline uint32_t aes_ise_do_tsub(aes_ise_operands x)
{
    return aes_ise_rotate_rows(aes_ise_sub_column(x.rs1 ^ x.rs2, x.imm >> 2), x.imm & 1);
}

static inline uint32_t aes_ise_do_tmix(aes_ise_operands x)
{
    unsigned inverse = x.imm >> 2, p = x.imm >> 1 & 1, q = x.imm & 1;
    uint32_t left = aes_ise_tile_column(x.rs1, x.rs2, q, inverse);
    uint32_t right = aes_ise_tile_column(x.rs1, x.rs2, q + 2, inverse);
    return aes_ise_tile(aes_ise_mix_column(left, inverse), aes_ise_mix_column(right, inverse), p);
}

static inline uint32_t aes_ise_do_tcol(aes_ise_operands x)
{
    return aes_ise_tile_column(x.rs1, x.rs2, x.imm & 3, x.imm >> 2);
}

static inline uint64_t aes_ise_carryless_product(uint32_t a, uint32_t b)
{
    uint64_t product = 0;
    unsigned bit;

    for (bit = 0; bit < 32; bit++)
        product ^= (uint64_t)(a & (0 - (b >> bit & 1))) << bit;
    return product;
}

static inline uint32_t aes_ise_do_clmul(aes_ise_operands x)
{
    return (uint32_t)aes_ise_carryless_product(x.rs1, x.rs2);
}

static inline uint32_t aes_ise_do_clmulh(aes_ise_operands x)
{
    return (uint32_t)(aes_ise_carryless_product(x.rs1, x.rs2) >> 32);
}

#include "extensions/semantics.h"

#endif
