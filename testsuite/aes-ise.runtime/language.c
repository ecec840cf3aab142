/* What an ordinary C program expects, under user-mode QEMU and on a board. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

#define APART __attribute__((noipa))

static char events[8];
static jmp_buf escape;
static volatile int seven = 7;

__attribute__((constructor(200))) static void second_constructor(void)
{
    strcat(events, "2");
}

__attribute__((constructor(101))) static void first_constructor(void)
{
    strcat(events, "1");
}

static void first_registered(void)
{
    strcat(events, "a");
}

static void last_registered(void)
{
    strcat(events, "b");
}

static void on_signal(int number)
{
    strcat(events, number == SIGUSR1 ? "s" : "?");
}

/* The last line has no newline, so it shows only if exit() flushes after the destructors. */
__attribute__((destructor)) static void destructor(void)
{
    printf("%s: the order of events", strcmp(events, "12sba") ? "FAIL" : "PASS");
}

/* Keeps values in registers across the call, so that each window must come back intact. */
APART static unsigned descend(unsigned depth, int jump)
{
    unsigned a = depth * seven, b = depth + seven, c = depth ^ seven;

    if (depth == 0) {
        if (jump)
            longjmp(escape, 5);
        return 0;
    }
    unsigned below = descend(depth - 1, jump);
    return below + (a == depth * 7 && b == depth + 7 && c == (depth ^ 7));
}

APART static int jumps_back_from(unsigned depth)
{
    if (setjmp(escape) == 5)
        return 1;
    descend(depth, 1);
    return 0;
}

static int jumps_back_from_any_depth(void)
{
    int count = 0;

    for (unsigned depth = 0; depth < 40; depth++)
        count += jumps_back_from(depth) && descend(depth, 0) == depth;
    return count == 40;
}

APART static int usable(char *block, size_t size)
{
    return block && (uintptr_t)block % 8 == 0 && memset(block, 1, size) && block[size - 1] == 1;
}

static int exhausts_and_recovers(void)
{
    void **chain = NULL, **block;

    errno = 0;
    while ((block = malloc(16 << 20))) {
        *block = chain;
        chain = block;
    }
    int error = errno;
    for (; chain; chain = block) {
        block = *chain;
        free(chain);
    }
    return error == ENOMEM && usable(malloc(1 << 20), 1 << 20);
}

static int prints_as(const char *expected)
{
    char text[80];

    snprintf(text, sizeof text, "%llu %zu %" PRIx64 " %.4f", UINT64_MAX / seven, sizeof text,
             (uint64_t)seven << 40, sqrt(seven));
    return !strcmp(text, expected);
}

int main(int argc, char **argv)
{
    void *aligned;

    CHECK(argc == 1 && argv[0] && !argv[1]);
    CHECK(usable(malloc(1), 1));
    CHECK(usable(malloc(8 << 20), 8 << 20));
    CHECK(exhausts_and_recovers());
    CHECK(posix_memalign(&aligned, 4096, 10) == 0 && (uintptr_t)aligned % 4096 == 0);
    CHECK(descend(20000, 0) == 20000);
    CHECK(jumps_back_from_any_depth());
    CHECK(prints_as("2635249153387078802 80 70000000000 2.6458"));
    signal(SIGUSR1, on_signal);
    raise(SIGUSR1);
    atexit(first_registered);
    atexit(last_registered);
    return 0;
}
