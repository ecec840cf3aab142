/* Encrypts a block under a key, both from standard input, with the function that KEY_SETTER names.
 */
#include <stdio.h>

#include <libaes.h>
#include <libaes/by_name.h>

int main(void)
{
    static uint32_t secret[8];
    libaes_enc_key key;

    if (fread(secret, sizeof secret, 1, stdin) != 1 || KEY_SETTER(&key, secret, 16) != LIBAES_OK)
        return 1;
    libaes_encrypt(&key, secret + 4, secret);
    return 0;
}
