/* Every kind of static data keeps its value beside the heap, and constants lie where CODE says. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

static volatile unsigned char initialised[5] = {1, 2, 3, 4, 5}, zeroed[5];
static volatile int small = 7;
__attribute__((noinit)) static unsigned char kept[32];
__attribute__((persistent)) static volatile int persistent = 8;
__attribute__((section(".own_data"))) static volatile int own_data = 9;
static volatile int constructed;

__asm__(".pushsection .own_zeros, \"aw\", @nobits; own_zeros: .skip 32; .popsection");
extern unsigned char own_zeros[32];

__attribute__((constructor)) static void construct(void)
{
    constructed = small;
}

static int is_all(const volatile unsigned char *bytes, int value)
{
    for (int i = 0; i < 32; i++)
        if (bytes[i] != value)
            return 0;
    return 1;
}

int main(void)
{
    int were_zeros = is_all(own_zeros, 0);

    memset(kept, 0x55, sizeof kept);
    memset(own_zeros, 0x66, sizeof own_zeros);
    char *volatile block = malloc(4096);
    memset(block, 0x77, 4096);
    small++;
    CHECK(initialised[0] == 1 && initialised[4] == 5 && zeroed[4] == 0 && were_zeros);
    CHECK(small == 8 && persistent == 8 && own_data == 9 && constructed == 7);
    CHECK(is_all(kept, 0x55) && is_all(own_zeros, 0x66));
#ifdef CODE
    CHECK((uintptr_t)main - CODE < 1 << 20 && (uintptr_t) "constant" - CODE < 1 << 20);
#endif
    return 0;
}
