/* Prints numbers for ever. */
#include <stdio.h>

int main(void)
{
    for (unsigned number = 0;; number++)
        printf("%u\n", number);
}
