/* Dies in the way that the first byte of its input names.  Tests look for the marked lines. */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef BOARD
#include <board.h>
#endif

#define APART __attribute__((noipa))

static int *volatile aligned = (int *)&aligned;
volatile int sink;

static inline __attribute__((always_inline)) int fetch(void)
{
    return *(volatile int *)((uintptr_t)aligned + 1); /* the fault */
}

APART static int leaf(void)
{
    return fetch() + 1; /* inlined here */
}

APART static void descend(int depth)
{
    if (depth)
        descend(depth - 1); /* the recursion */
    else
        sink = leaf(); /* calls the leaf */
    sink++;
}

APART static int endless(int depth)
{
    return (sink = endless(depth + 1)) + 1; /* no end */
}

APART static void big_frame(void)
{
    volatile char frame[20000];
    frame[0] = 1;
    sink = frame[0];
}

APART static void await(void)
{
    for (;;) /* waits */
        sink++;
}

#ifdef BOARD
APART static void on_tick(unsigned line)
{
    sink = leaf() + line; /* in the handler */
}
#endif

int main(void)
{
    char how = 0;

    read(STDIN_FILENO, &how, 1);
    if (how == 'f')
        descend(10); /* from main */
    if (how == 'e')
        endless(0);
    if (how == 'b')
        big_frame();
    if (how == 'a')
        abort(); /* gives up */
#ifdef BOARD
    if (how == 'i')
        board_start_tick(100, on_tick);
#endif
    if (how == 'i' || how == 'w')
        await();
    while (how == 'o')
        write(STDOUT_FILENO, (const void *)main, 4000);
    return sink = 0;
}
