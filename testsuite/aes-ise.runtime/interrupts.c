/* <board.h>: handlers, masks, the clock and the tick. */
#include <board.h>
#include <errno.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

#define APART __attribute__((noipa))

#ifdef __sparc__
enum { LINE = 2, NO_LINE = 16 };
extern volatile uint32_t __interrupt_clear[];

static void raise_line(void)
{
    volatile uint32_t *force = (volatile uint32_t *)((uintptr_t)__interrupt_clear - 4);
    *force = 1 << LINE;
}
#else
enum { LINE = 1, NO_LINE = 8 };

static void raise_line(void)
{
    __asm__ volatile("mtc0 %0, $13" : : "r"(0x100 << LINE));
}
#endif

static volatile unsigned calls, latest_line, ticks, faults;

static void count(unsigned line)
{
    calls++;
    latest_line = line;
}

static unsigned calls_after_a_while(void)
{
    usleep(20);
    return calls;
}

static void check_masks(void)
{
    CHECK(board_set_handler(NO_LINE, count) == -1 && errno == EINVAL);
    CHECK(board_unmask(LINE) == -1 && board_mask(NO_LINE) == -1);
    CHECK(board_set_handler(LINE, count) == 0 && calls_after_a_while() == 0);
    raise_line();
    CHECK(calls_after_a_while() == 1 && latest_line == LINE);

    board_mask(LINE);
    raise_line();
    CHECK(calls_after_a_while() == 1);
    board_unmask(LINE);
    CHECK(calls_after_a_while() == 2);

    unsigned outer = board_disable_interrupts(), inner = board_disable_interrupts();
    raise_line();
    board_unmask(LINE);
    board_restore_interrupts(inner);
    CHECK(calls_after_a_while() == 2);
    board_restore_interrupts(outer);
    CHECK(calls_after_a_while() == 3);
}

static void tick(unsigned line)
{
    (void)line;
    ticks++;
}

static void tick_once(unsigned line)
{
    ticks++;
    board_mask(line);
}

/* The emulator gives each instruction a fixed time, and this loop has three to five. */
APART static void spin(unsigned rounds)
{
    while (rounds--)
        __asm__ volatile("");
}

static void check_time(void)
{
    uint64_t start = board_microseconds();
    spin(100000);
    uint32_t tenths = (board_microseconds() - start) / (NANOSECONDS * 10);
    CHECK(tenths >= 29 && tenths <= 51);

    CHECK(board_start_tick(0, tick) == -1 && board_start_tick(10000001, tick) == -1);
    clock_t before = clock();
    board_start_tick(100, tick);
    usleep(5050);
    board_stop_tick();
    clock_t passed = clock() - before;
    CHECK(ticks == 50);
    CHECK(passed * 1000 / CLOCKS_PER_SEC == 5 || passed * 1000 / CLOCKS_PER_SEC == 6);
    usleep(300);
    CHECK(ticks == 50);

    board_start_tick(50, tick_once);
    usleep(300);
    CHECK(ticks == 51);
}

/* Uses every window, the multiplier, the flags and the FPU. */
APART static uint32_t mixture(unsigned depth, uint32_t seed)
{
    uint64_t product = (uint64_t)seed * 0x9e3779b9 + depth;
    double fraction = seed / 7.0;
    uint32_t deeper = depth ? mixture(depth - 1, product >> 17) : 1;
    return (deeper ^ product >> 32) + (uint32_t)(fraction * 3) + (uint32_t)product;
}

enum { DEPTHS = 12 };
static uint32_t expected[DEPTHS];

static void disturb(unsigned line)
{
    unsigned depth = ticks++ % DEPTHS;
    faults += mixture(depth, depth) != expected[depth];
    board_start_tick(1 + NANOSECONDS / 2 + ticks % 7, disturb);
    (void)line;
}

static void check_registers(void)
{
    unsigned wrong = 0;
    for (unsigned depth = 0; depth < DEPTHS; depth++)
        expected[depth] = mixture(depth, depth);
    ticks = 0;
    board_start_tick(1, disturb);
    for (unsigned i = 0; ticks < 1500; i++)
        wrong += mixture(i % DEPTHS, i % DEPTHS) != expected[i % DEPTHS];
    board_stop_tick();
    CHECK(wrong == 0 && faults == 0);
}

int main(void)
{
    check_masks();
    check_time();
    check_registers();
    return 0;
}
