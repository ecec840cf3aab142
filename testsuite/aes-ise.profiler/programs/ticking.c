/* Deep calls under a timer that interrupts every PERIOD counts, or never if that is 0.  The handler
   calls a function that the program calls too.  Prints how many interrupts there were. */
#include <stdint.h>
#include <stdio.h>

#define APART __attribute__((noipa))

static volatile unsigned ticks;

APART unsigned shared(unsigned n)
{
    return 3 * n + 1;
}

APART static unsigned descend(unsigned depth)
{
    volatile unsigned kept = shared(depth);
    return depth ? descend(depth - 1) + kept : 0;
}

APART static void work(void)
{
    for (unsigned i = 0; i < 200; i++)
        descend(i % 14);
}

#ifdef __sparc__
#define DEVICE(offset) (*(volatile uint32_t *)(0x80000000 + (offset)))
enum { INTERRUPT_MASK = 0x240, SCALER_RELOAD = 0x304, RELOAD = 0x314, CONTROL = 0x318, LINE = 6 };
enum { INTERRUPT_LEVEL = 0xF00 };

/* It has only the trap's window, and keeps traps off.  So on_tick takes no window, and what it
   calls are leaves.  The window's outs may be the ins of the oldest frame. */
__asm__(".type handler, #function\n"
        "handler: mov %g1, %l3; mov %g2, %l4; mov %g3, %l5; mov %g4, %l6\n"
        "    set saved_outs, %l7\n"
        "    std %o0, [%l7]; std %o2, [%l7 + 8]; std %o4, [%l7 + 16]; std %o6, [%l7 + 24]\n"
        "    call on_tick; sub %fp, 96, %sp\n"
        "    ldd [%l7], %o0; ldd [%l7 + 8], %o2; ldd [%l7 + 16], %o4; ldd [%l7 + 24], %o6\n"
        "    mov %l3, %g1; mov %l4, %g2; mov %l5, %g3; mov %l6, %g4\n"
        "    wr %l0, %psr; nop; nop; nop; jmp %l1; rett %l2\n"
        ".size handler, . - handler\n"
        ".type on_tick, #function\n"
        "on_tick: sub %sp, 400, %sp; st %o7, [%sp + 96]; call count_tick; nop; call shared; nop\n"
        "    ld [%sp + 96], %o7; retl; add %sp, 400, %sp\n"
        ".size on_tick, . - on_tick\n"
        ".local saved_outs; .common saved_outs, 32, 8");

APART void count_tick(void)
{
    ticks++;
}

APART static void set_timer(unsigned period)
{
    extern uint32_t __trap_table[][4], handler[];
    uint32_t *branch = &__trap_table[0x10 + LINE][1];

    *branch = 0x10800000 | ((uintptr_t)handler - (uintptr_t)branch) / 4;
    uint32_t psr;
    __asm__ volatile("rd %%psr, %0" : "=r"(psr));
    __asm__ volatile("wr %0, %%psr; nop; nop; nop" : : "r"(psr & ~INTERRUPT_LEVEL));
    DEVICE(SCALER_RELOAD) = 7;
    DEVICE(RELOAD) = period;
    DEVICE(CONTROL) = period ? 0xF : 0;
    DEVICE(INTERRUPT_MASK) = period ? 1 << LINE : 0;
}
#else
APART void on_tick(void)
{
    volatile char frame[380];
    unsigned count;

    frame[0] = shared(ticks++);
    __asm__ volatile("mfc0 %0, $9" : "=r"(count));
    __asm__ volatile("mtc0 %0, $11" : : "r"(count + 4 * PERIOD + frame[0] % 8));
}

/* on_tick and shared change no other registers than these. */
__asm__(".set push; .set noat; .balign 4096; vectors: .skip 0x180\n"
        ".type handler, @function\n"
        "handler: addiu $sp, -96\n"
        ".irp r, 1, 2, 3, 4, 5, 6, 7\n sw $\\r, 16 + 4 * \\r($sp)\n .endr\n"
        "    sw $31, 16($sp); jal on_tick; lw $31, 16($sp)\n"
        ".irp r, 1, 2, 3, 4, 5, 6, 7\n lw $\\r, 16 + 4 * \\r($sp)\n .endr\n"
        "    addiu $sp, 96; eret\n"
        ".size handler, . - handler; .set pop");

APART static void set_timer(unsigned period)
{
    extern char vectors[];
    unsigned count;

    __asm__ volatile("mtc0 %0, $15, 1" : : "r"(vectors));
    __asm__ volatile("mfc0 %0, $9" : "=r"(count));
    __asm__ volatile("mtc0 %0, $11" : : "r"(count + 200));
    __asm__ volatile("mtc0 %0, $12; ehb" : : "r"(period ? 0x8001 : 0));
}
#endif

int main(void)
{
    set_timer(PERIOD);
    work();
    set_timer(0);
    printf("%u\n", ticks);
    return 0;
}
