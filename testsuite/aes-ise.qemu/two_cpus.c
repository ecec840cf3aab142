/* Under user-mode QEMU each thread is a CPU.  One loads its units while the other is using its. */
#include <aes_ise.h>

enum { SHARE_EVERYTHING = 0x50f00 };

static volatile unsigned second_result, second_done;
static unsigned long long second_stack[1024];

_Noreturn void second_cpu(void)
{
    aes_ise_gfmkld(0x80402010, 0x08040201);
    aes_ise_deskey(0x11111111, 0x22222222, AES_ISE_DECRYPT);
    second_result = aes_ise_gfmmul(0x5a);
    __sync_synchronize();
    second_done = 1;
    for (;;)
        continue;
}

/* Linux's clone call; the new thread runs second_cpu(). */
void start_thread(unsigned flags, void *stack);
#ifdef __sparc__
__asm__(".text; start_thread: mov 217, %g1; ta 0x10; tst %o1; bne second_cpu; nop; retl; nop");
#else
__asm__(".text; start_thread: li $2, 4120; syscall; bnez $2, 1f; j second_cpu; 1: jr $31");
#endif

int main(void)
{
    aes_ise_deskey(0x01234567, 0x89abcdef, 0);
    unsigned undisturbed = aes_ise_desf(1, 2);

    aes_ise_deskey(0x01234567, 0x89abcdef, 0);
    start_thread(SHARE_EVERYTHING, second_stack + 512);
    while (!second_done)
        continue;
    return second_result != 0x5a || aes_ise_gfmmul(0x5a) != 0 || aes_ise_desf(1, 2) != undisturbed;
}
