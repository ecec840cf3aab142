/* Masked AES for `aes-ise power`.  SPDX-License-Identifier: MIT

       sparc-elf-gcc -O2 -g -maes-ise=sbox4,mixcol4 power_masked.c -laes -o masked
       aes-ise power --function traced --shares 2 --random-bytes 512 masked

   The argument "decrypt" traces the other direction, and "key" the setting and refreshing of the
   key.  With -DKEY_BYTES=24 or 32, give the command that --key-bytes. */
#include <libaes/masked.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef KEY_BYTES
#define KEY_BYTES 16
#endif

static struct {
    uint8_t key[2][KEY_BYTES];
    libaes_shared_block block;
    uint32_t random[128];
} record;

static libaes_masked_key key;
static const uint32_t *unused_random;

/* A product would read its random number generator here. */
static void take_random(void *context, void *out, size_t len)
{
    (void)context;
    for (uint32_t *word = out; len > 0; len -= 4)
        *word++ = *unused_random++;
}

static void set_key(void)
{
    if (libaes_masked_set_key(&key, record.key[0], record.key[1], KEY_BYTES, take_random, NULL))
        abort();
}

__attribute__((noipa)) static void traced(char step)
{
    if (step == 'e') {
        libaes_masked_encrypt_shares(&key, &record.block, &record.block);
    } else if (step == 'd') {
        libaes_masked_decrypt_shares(&key, &record.block, &record.block);
    } else {
        set_key();
        libaes_masked_refresh(&key);
    }
}

int main(int argc, char **argv)
{
    const char *step = argc > 1 ? argv[1] : "encrypt";
    if (strcmp(step, "encrypt") && strcmp(step, "decrypt") && strcmp(step, "key")) {
        fputs("usage: masked [encrypt|decrypt|key]\n", stderr);
        return 2;
    }
    while (fread(&record, sizeof record, 1, stdin) == 1) {
        unused_random = record.random;
        if (step[0] != 'k')
            set_key();
        traced(step[0]);
    }
    return 0;
}
