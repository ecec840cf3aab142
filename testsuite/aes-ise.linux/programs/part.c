/* A library, which is built under several values of NAME. */
volatile unsigned char table[256];

__attribute__((noipa)) static unsigned inner(unsigned index)
{
    return table[index & 255];
}

unsigned NAME(unsigned index, volatile int *place)
{
    if (place)
        *place = 1;
    return inner(index) + 1;
}
