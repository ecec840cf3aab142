/* The message that both examples encrypt.  SPDX-License-Identifier: MIT */
#include <stdio.h>

static const unsigned char key[16] = {1, 2, 3};
static _Alignas(8) unsigned char text[4096], iv[16], tag[16];

/* The last block and the tag depend on all that was done. */
static void print_result(void)
{
    for (size_t i = 0; i < 16; i++)
        printf("%02x%02x", text[sizeof text - 16 + i], tag[i]);
    putchar('\n');
}
