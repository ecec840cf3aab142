/* Copies standard input out, then prints its arguments and $GREETING, and exits with 7. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const char *greeting = getenv("GREETING");

    for (int byte; (byte = getchar()) != EOF;)
        putchar(byte);
    for (int i = 1; i < argc; i++)
        printf("[%s]", argv[i]);
    if (greeting)
        printf("(%s)", greeting);
    return 7;
}
