/* Ends in the way that the first word of its input names. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *volatile odd_address = (char *)&odd_address + 1;

int main(int argc, char **argv)
{
    char how[16] = "";

    if (scanf("%15s", how) != 1)
        return 3;
    if (!strcmp(how, "copy"))
        for (int byte; (byte = getchar()) != EOF;)
            printf("%02x", byte);
    if (!strcmp(how, "arguments"))
        for (int i = 1; i <= argc; i++)
            printf("[%s]", i < argc ? argv[i] : getenv("GREETING"));
    if (!strcmp(how, "exit"))
        exit(200);
    if (!strcmp(how, "illegal"))
        __asm__ volatile(".word %0" : : "n"(RESERVED_WORD));
    if (!strcmp(how, "misaligned"))
        return *(volatile int *)odd_address;
    assert(strcmp(how, "assert"));
    return strcmp(how, "return") ? 0 : 42;
}
