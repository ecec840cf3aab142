/* Prints the GMAC, under a fixed key and IV, of 16 KiB of zeros or, given any argument, of standard
   input.  libaes takes the hash that the units allow.  SPDX-License-Identifier: MIT */
#include <libaes.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static _Alignas(4) uint8_t message[1 << 16];
    libaes_gcm_key key;
    uint8_t tag[16];
    char text[33];
    size_t len = argc > 1 ? 0 : 16384;
    ssize_t count = 0;

    (void)argv;
    while (argc > 1 && (count = read(0, message + len, sizeof message - len)) > 0)
        len += count;
    if (count < 0 || len == sizeof message || libaes_gcm_set_key(&key, "An example's key", 16) ||
        libaes_gcm_seal(&key, "Used once!!!", 12, message, len, NULL, NULL, 0, tag, sizeof tag))
        return 1;
    for (int i = 0; i < 32; i++)
        text[i] = "0123456789abcdef"[tag[i / 2] >> (i % 2 ? 0 : 4) & 15];
    text[32] = '\n';
    return write(1, text, sizeof text) != sizeof text;
}
