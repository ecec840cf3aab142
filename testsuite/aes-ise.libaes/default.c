/* Prints the default back end, and FIPS 197's first example as it encrypts it. */
#include <libaes.h>
#include <stdio.h>

int main(void)
{
    uint8_t raw[16], text[16];
    libaes_enc_key key;

    for (int i = 0; i < 16; i++) {
        raw[i] = i;
        text[i] = 0x11 * i;
    }
    if (libaes_set_enc_key(&key, raw, sizeof raw) != LIBAES_OK)
        return 1;
    libaes_encrypt(&key, text, text);
    printf("%s ", LIBAES_BACKEND);
    for (int i = 0; i < 16; i++)
        printf("%02x", text[i]);
    putchar('\n');
    return 0;
}
