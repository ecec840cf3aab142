/* An unprotected AES-128 for `aes-ise power`.  SPDX-License-Identifier: MIT

       sparc-elf-gcc -O2 -g -maes-ise=sbox4,mixcol4 power.c -laes -o plain
       aes-ise power --function traced --cpa --noise 4 plain

   -DLIBAES_BACKEND=ttable, or other units, give another AES to compare. */
#include <libaes.h>
#include <stdio.h>

static struct {
    _Alignas(4) uint8_t key[16], block[16];
} record;

static libaes_enc_key key;

__attribute__((noipa)) static void traced(void)
{
    libaes_encrypt(&key, record.block, record.block);
}

int main(void)
{
    while (fread(&record, sizeof record, 1, stdin) == 1) {
        libaes_set_enc_key(&key, record.key, sizeof record.key);
        traced();
    }
    return 0;
}
