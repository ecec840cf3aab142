/* Prints what each instruction of every_kind/ gives.  OPERAND decides whether it can be folded. */
#include <aes_ise.h>
#include <stdio.h>

#define A OPERAND(0x89abcdefu)
#define B OPERAND(0x12345678u)
#define C OPERAND(0xf0f0ff00u)
#define SHOW(call) printf("%08x\n", call)

int main(void)
{
    SHOW(aes_ise_xtime(OPERAND(0x57ae4701u)));
    SHOW(aes_ise_addm(A, B));
    SHOW(aes_ise_subm(A, B, 5));
    SHOW(aes_ise_insert(C, A, 8));
    SHOW(aes_ise_pick(C, A, B));
    SHOW(aes_ise_pick(OPERAND(0), A, OPERAND(0)));
    SHOW(aes_ise_clmac(C, OPERAND(0x30007u), OPERAND(0x50003u), 1));
    SHOW(aes_ise_mul12(A, B));
    SHOW(aes_ise_op45(A, B, 6));

    aes_ise_pair sums = aes_ise_sum5(aes_ise_make_pair(A, C), aes_ise_make_pair(A, B),
                                     aes_ise_make_pair(C, OPERAND(3)), 5);
    SHOW(aes_ise_pair_word(sums, 0));
    SHOW(aes_ise_pair_word(sums, 1));

    aes_ise_crcset(OPERAND(~0u), OPERAND(0xedb88320u));
    aes_ise_crcadd(A, 0, 3);
    aes_ise_crcadd(A, 0, 3);
    aes_ise_crcadd(0, B, 0);
    SHOW(aes_ise_crcget(OPERAND(~0u)));
    return 0;
}
