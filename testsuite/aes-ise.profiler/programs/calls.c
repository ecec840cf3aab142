/* Recursion, longjmp and stack frames whose sizes are known. */
#include <setjmp.h>

#define SEPARATE __attribute__((noipa))

static jmp_buf landing;
volatile int sink;

SEPARATE void work(int rounds)
{
    while (rounds--)
        sink++;
}

SEPARATE void descend(int depth)
{
    if (depth)
        descend(depth - 1);
    else
        work(100);
    sink++;
}

SEPARATE void escape(int depth)
{
    if (depth > 0)
        escape(depth - 1);
    else if (depth == 0)
        longjmp(landing, 1);
    sink++;
}

SEPARATE void long_work(void)
{
    for (int i = 0; i < 20000; i++)
        sink++;
}

SEPARATE void catcher(void)
{
    if (!setjmp(landing))
        escape(9);
    long_work();
    sink++;
}

SEPARATE void fixed_frame(void)
{
    volatile char bytes[10000];

    bytes[sink & 1] = 0;
    sink = bytes[sink & 1];
}

SEPARATE void variable_frame(int size)
{
    volatile char bytes[size];

    bytes[0] = 0;
    fixed_frame();
    sink = bytes[0];
}

int main(void)
{
    descend(30);
    catcher();
    catcher();
    variable_frame(20000);
    return 0;
}
