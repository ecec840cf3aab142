/* What OpenSSL's test data does not reach: the AES_* calls, and random numbers. */
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/aes.h>
#include <openssl/rand.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static void check(const char *name, bool truth)
{
    printf("%s: %s\n", truth ? "PASS" : "FAIL", name);
}

int main(void)
{
    /* FIPS 197, appendix C.1 */
    const unsigned char answer[] =
        "\x69\xc4\xe0\xd8\x6a\x7b\x04\x30\xd8\xcd\xb7\x80\x70\xb4\xc5\x5a";
    unsigned char bytes[16], plain[16], text[16], other[16];
    for (int i = 0; i < 16; i++) {
        bytes[i] = (unsigned char)i;
        plain[i] = (unsigned char)(0x11 * i);
    }
    struct {
        _Alignas(8) int before;
        AES_KEY key;
    } odd;
    AES_set_encrypt_key(bytes, 128, &odd.key);
    AES_encrypt(plain, text, &odd.key);
    check("AES_encrypt, with a key that is only 4-aligned", memcmp(text, answer, 16) == 0);
    AES_set_decrypt_key(bytes, 128, &odd.key);
    AES_decrypt(text, text, &odd.key);
    check("AES_decrypt", memcmp(text, plain, 16) == 0);
    check("the errors of AES_set_encrypt_key", AES_set_encrypt_key(NULL, 128, &odd.key) == -1 &&
                                                   AES_set_encrypt_key(bytes, 129, &odd.key) == -2);
    check("RAND_bytes",
          RAND_bytes(text, 16) == 1 && RAND_bytes(other, 16) == 1 && memcmp(text, other, 16) != 0);
    return 0;
}
