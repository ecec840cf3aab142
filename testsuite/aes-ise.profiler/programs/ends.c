/* Ends in the way that the first byte of its input names. */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include <aes_ise.h>

volatile uintptr_t misaligned = 1;

__attribute__((noipa)) unsigned substitute(unsigned word)
{
    return aes_ise_sbox4(word, 0);
}

__attribute__((noipa)) void run_reserved(void)
{
#ifdef __sparc__
    __asm__ volatile(".word 0x816003e0");
#else
    __asm__ volatile(".word 0x700007d0");
#endif
}

__attribute__((noipa)) int crash(void)
{
    return *(volatile int *)misaligned;
}

__attribute__((noipa)) void spin(void)
{
    write(STDOUT_FILENO, "!", 1);
    for (;;)
        continue;
}

int main(void)
{
    char how = 0;

    read(STDIN_FILENO, &how, 1);
    if (how == 'r')
        run_reserved();
    if (how == 'c')
        return crash() + 1;
    if (how == 'l')
        spin();
    if (how == 'a')
        abort();
    return substitute(0) & 0xff;
}
