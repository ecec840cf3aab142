/* Checks the example of FIPS 197, appendix C.1, and prints the back end's name. */
#include <libaes.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    static _Alignas(8) unsigned char key[16], plain[16], block[16];
    libaes_enc_key forward;
    libaes_dec_key inverse;

    for (int i = 0; i < 16; i++) {
        key[i] = i;
        plain[i] = 0x11 * i;
    }
    libaes_set_enc_key(&forward, key, sizeof key);
    libaes_encrypt(&forward, plain, block);
    if (memcmp(block, "\x69\xc4\xe0\xd8\x6a\x7b\x04\x30\xd8\xcd\xb7\x80\x70\xb4\xc5\x5a", 16))
        return 1;
    libaes_set_dec_key(&inverse, key, sizeof key);
    libaes_decrypt(&inverse, block, block);
    printf("back end %s.", LIBAES_BACKEND);
    return memcmp(block, plain, 16) != 0;
}
