/* Uses a secret byte in the way that its argument names.  Tests look for the marked lines. */
#include <stdio.h>
#include <unistd.h>

#define SEPARATE __attribute__((noipa))

unsigned char stored[4] = {1};
volatile unsigned char table[256], sink;

SEPARATE void looks_up(unsigned char secret)
{
    sink = table[secret]; /* leaks by address */
}

SEPARATE void branches(unsigned char secret)
{
    if (secret & 1) /* leaks by branch */
        sink = 1;
}

SEPARATE void computes(unsigned char secret)
{
    sink = secret ^ secret >> 3;
}

int main(int argc, char **argv)
{
    char how = argc > 1 ? argv[1][0] : 'b';
    unsigned char secret = 0;

    if (how == 'v') {
        looks_up(stored[3]);
        return 0;
    }
    if (read(STDIN_FILENO, &secret, 1) != 1 || how == 'f')
        return 1;
    computes(secret);
    if (how == 'a')
        looks_up(secret);
    if (how == 'b')
        branches(secret);
    if (how == 'p')
        looks_up(getpid());
    return 0;
}
