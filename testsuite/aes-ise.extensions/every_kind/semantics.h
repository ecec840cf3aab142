static inline uint32_t aes_ise_do_xtime(aes_ise_operands x)
{
    return aes_ise_double_rows(x.rs1);
}

static inline uint32_t aes_ise_do_addm(aes_ise_operands x)
{
    return x.rs1 + x.rs2;
}

static inline uint32_t aes_ise_do_subm(aes_ise_operands x)
{
    return x.rs1 - (x.rs2 << x.imm);
}

static inline uint32_t aes_ise_do_insert(aes_ise_operands x)
{
    return aes_ise_blend(x.rs1 << x.imm, x.rd, 0xffu << x.imm);
}

static inline uint32_t aes_ise_do_pick(aes_ise_operands x)
{
    return aes_ise_blend(x.rs1, x.rs2, x.rd);
}

static inline uint32_t aes_ise_do_sum5(aes_ise_operands x)
{
    return x.rd + x.rs1 + 2 * x.rs1_next + 4 * x.rs2 + 8 * x.rs2_next + x.imm;
}

static inline uint32_t aes_ise_do_mul12(aes_ise_operands x)
{
    return x.rs1 * (x.rs2 & 0xfff);
}

/* Word 0 is the remainder, and word 1 the polynomial. */
static inline uint32_t aes_ise_do_crcset(aes_ise_operands x)
{
    x.state->crc[0] = x.rs1;
    x.state->crc[1] = x.rs2;
    return 0;
}

static inline uint32_t aes_ise_do_crcadd(aes_ise_operands x)
{
    uint32_t *crc = x.state->crc;

    crc[0] ^= (x.rs1 ^ x.rs2) >> 8 * x.imm & 0xff;
    for (int bit = 0; bit < 8; bit++)
        crc[0] = crc[0] >> 1 ^ (crc[1] & (0 - (crc[0] & 1)));
    return 0;
}

static inline uint32_t aes_ise_do_crcget(aes_ise_operands x)
{
    return x.state->crc[0] ^ x.rs1;
}
