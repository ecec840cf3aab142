/* Encrypts the AES-128 example of FIPS 197 and checks the result.  SPDX-License-Identifier: MIT

   The source is the same with and without the extension: -maes-ise= decides what libaes uses. */
#include <libaes.h>
#include <stdio.h>
#include <string.h>

static _Alignas(4) const uint8_t raw_key[16] = {0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07,
                                                0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f};
static _Alignas(4) const uint8_t plaintext[16] = {0x00, 0x11, 0x22, 0x33, 0x44, 0x55, 0x66, 0x77,
                                                  0x88, 0x99, 0xaa, 0xbb, 0xcc, 0xdd, 0xee, 0xff};
static const uint8_t expected[16] = {0x69, 0xc4, 0xe0, 0xd8, 0x6a, 0x7b, 0x04, 0x30,
                                     0xd8, 0xcd, 0xb7, 0x80, 0x70, 0xb4, 0xc5, 0x5a};

int main(void)
{
    libaes_enc_key key;
    _Alignas(4) uint8_t ciphertext[16];

    libaes_set_enc_key(&key, raw_key, sizeof raw_key);
    libaes_encrypt(&key, plaintext, ciphertext);

    for (size_t i = 0; i < sizeof ciphertext; i++)
        printf("%02x", ciphertext[i]);
    int right = memcmp(ciphertext, expected, sizeof expected) == 0;
    puts(right ? " right" : " WRONG");
    return !right;
}
