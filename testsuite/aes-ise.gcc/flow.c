/* The instructions inside loops, branches and delay slots, with repeated and unused operands, and
   the stateful ones where an optimiser would like to merge, hoist or drop them. */
#include <aes_ise.h>
#include <stdio.h>

#define APART __attribute__((noipa))

static int failures;

static void expect(const char *what, unsigned long long result, unsigned long long expected)
{
    if (result != expected) {
        printf("%s gives %llx, not %llx\n", what, result, expected);
        failures++;
    }
}

#define EXPECT(call, expected) expect(#call, call, expected)

APART static unsigned square(unsigned x)
{
    return aes_ise_clmul(x, x);
}

APART static unsigned substitute_in_place(unsigned x)
{
    x = aes_ise_sbox(x, x, AES_ISE_SRC(3) | AES_ISE_DST(0));
    return aes_ise_sbox(x, x, AES_ISE_SRC(0) | AES_ISE_DST(1));
}

APART static unsigned old_rd_stays_live(unsigned rd, unsigned x)
{
    return aes_ise_sbox(rd, x, 0) ^ rd;
}

APART static unsigned one_pair_thrice(unsigned word)
{
    aes_ise_pair pair = aes_ise_make_pair(word, word);
    pair = aes_ise_subword(pair, pair, pair, AES_ISE_COL(1));
    return aes_ise_pair_word(pair, 0) + aes_ise_pair_word(pair, 1);
}

APART static unsigned choose(int inverse, unsigned x)
{
    if (inverse)
        return aes_ise_sbox4(x, AES_ISE_INV);
    return square(aes_ise_sbox4(x, 0));
}

APART static unsigned steps_until(unsigned x, unsigned goal)
{
    unsigned steps = 0;

    for (; x != goal; steps++)
        x = aes_ise_mixcol4(x, 0);
    return steps;
}

/* The rounds in a loop, after a key and SKIPPED rounds whose results nobody reads. */
APART static unsigned long long des(unsigned long long key, unsigned long long block, int skipped)
{
    unsigned left = aes_ise_desipl(block >> 32, block), right = aes_ise_desipr(block >> 32, block);

    aes_ise_deskey(key >> 32, key, AES_ISE_DECRYPT);
    aes_ise_desf(left, right);
    aes_ise_deskey(key >> 32, key, 0);
    for (int i = 0; i < skipped / 2; i++) {
        aes_ise_desf(0, 0);
        aes_ise_desf(0, 0);
    }
    for (int round = 0; round < 8; round++) {
        left = aes_ise_desf(left, right);
        right = aes_ise_desf(right, left);
    }
    return (unsigned long long)aes_ise_desfpl(right, left) << 32 | aes_ise_desfpr(right, left);
}

/* The identity matrix moves up the queue, so the same call gives another result each time. */
APART static unsigned long long shifting_identity(unsigned x)
{
    unsigned long long results = 0;

    for (int i = 0; i < 16; i++)
        aes_ise_gfmkld(0, 0);
    aes_ise_gfmkld(0x80402010, 0x08040201);
    for (int i = 0; i < 4; i++) {
        results = results << 8 | aes_ise_gfmmul(x);
        aes_ise_gfmkld(0, 0);
    }
    return results;
}

int main(void)
{
    /* FIPS 197 has S(00) = 63, S(53) = ed, S(ed) = 55, and M(d4bf5d30) = 046681e5, with M^4 = 1. */
    EXPECT(square(0xff), 0x5555);
    EXPECT(substitute_in_place(0x11223353), 0xed553353);
    EXPECT(old_rd_stays_live(0x01020304, 0x53000000), 0xec000000);
    EXPECT(one_pair_thrice(0x00000053), 0x53 + (0x636363ed ^ 0x53));
    EXPECT(choose(1, 0x63ed5563), 0x0053ed00);
    EXPECT(choose(0, 0), 0x14051405);
    EXPECT(steps_until(0xd4bf5d30, 0x046681e5), 1);
    EXPECT(steps_until(0x046681e5, 0xd4bf5d30), 3);
    /* The first block of FIPS 81's example, "Now is t". */
    EXPECT(des(0x0123456789abcdef, 0x4e6f772069732074, 0), 0x3fa40e8a984d4815);
    EXPECT(des(0x0123456789abcdef, 0x4e6f772069732074, 16), 0x3fa40e8a984d4815);
    EXPECT(des(0x0123456789abcdef, 0x4e6f772069732074, 2) == 0x3fa40e8a984d4815, 0);
    EXPECT(shifting_identity(0x11223344), 0x44332211);
    return failures != 0;
}
