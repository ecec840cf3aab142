/* The program around a driver's operations.  SPDX-License-Identifier: MIT

   Usage: PROGRAM CASE_INDEX... < INPUTS > OUTPUTS

   The inputs are the key and IV, and then each case's AAD, message and trailer.

   cases.h, which aes-ise bench writes, lists the cases.  Each gets functions of its own, so that
   one profile tells them apart.  It also gives the most bytes of a message and of AAD, and says
   whether each call is to be made once beforehand, to warm the caches.  */

#include <stdlib.h>
#include <unistd.h>

#include "cases.h"

enum { MORE_THAN_ANY_WINDOW_COUNT = 33, MORE_THAN_A_CACHE_WAY = 64 << 10 };

typedef struct {
    _Alignas(32) uint8_t bytes[BENCH_MOST_BYTES + TRAILER_BYTES + 8];
} buffer;

static _Alignas(32) uint8_t bench_key[64], bench_first_iv[16];
static _Alignas(8) uint8_t bench_iv[16], bench_aad[BENCH_MOST_AAD + 1];
static buffer bench_in, bench_out;

#define DEFINE_STEP(name, step, key_bytes, aad_bytes, length, offset)                              \
    __attribute__((noipa)) void name(void)                                                         \
    {                                                                                              \
        step(bench_key, key_bytes, bench_iv, bench_aad, aad_bytes, bench_in.bytes + offset,        \
             bench_out.bytes + offset, length, bench_out.bytes + offset + length);                 \
    }

#if BENCH_WARMS
#define DEFINE_WARMING DEFINE_STEP
#define WARMING(id) bench_warm_##id
#else
#define DEFINE_WARMING(...)
#define WARMING(id) NULL
#endif

#define DEFINE_CASE(id, operation, ...)                                                            \
    DEFINE_STEP(bench_setup_##id, setup_##operation, __VA_ARGS__)                                  \
    DEFINE_WARMING(bench_warm_##id, call_##operation, __VA_ARGS__)                                 \
    DEFINE_STEP(bench_call_##id, call_##operation, __VA_ARGS__)

BENCH_CASES(DEFINE_CASE)

typedef void data_step(const uint8_t *key, size_t key_bytes, uint8_t *iv, const uint8_t *aad,
                       size_t aad_bytes, const uint8_t *in, uint8_t *out, size_t length,
                       uint8_t *tag);

#define DESCRIBE_CASE(id, operation, ...)                                                          \
    {prepare_##operation, finish_##operation, bench_setup_##id,                                    \
     WARMING(id),         bench_call_##id,    __VA_ARGS__},

static const struct bench_case {
    data_step *prepare, *finish;
    void (*setup)(void), (*warm)(void), (*call)(void);
    size_t key_bytes, aad_bytes, length, offset;
} bench_cases[] = {BENCH_CASES(DESCRIBE_CASE)};

/* Spills every register window, so that a case pays only for the traps that it causes itself.  */
__attribute__((noipa)) static void bench_free_windows(int depth)
{
    if (depth > 0)
        bench_free_windows(depth - 1);
    __asm__ volatile("");
}

static void bench_move_data(const struct bench_case *c, data_step *step)
{
    uint8_t *out = bench_out.bytes + c->offset;
    step(bench_key, c->key_bytes, bench_iv, bench_aad, c->aad_bytes, bench_in.bytes + c->offset,
         out, c->length, out + c->length);
}

/* Its stack is that of a step which calls a function that needs none.  */
__attribute__((noipa)) static void bench_nothing(void)
{
}

__attribute__((noipa)) static void bench_frame(void)
{
    bench_nothing();
}

static int bench_read(void *into, size_t length)
{
    for (size_t done = 0; done < length;) {
        int count = read(STDIN_FILENO, (char *)into + done, length - done);
        if (count <= 0)
            return 0;
        done += (size_t)count;
    }
    return 1;
}

static void bench_make_call(const struct bench_case *c, void (*call)(void))
{
    memset(bench_out.bytes + c->offset, 0, c->length + TRAILER_BYTES);
    memcpy(bench_iv, bench_first_iv, sizeof bench_iv);
    bench_move_data(c, c->prepare);
    bench_free_windows(MORE_THAN_ANY_WINDOW_COUNT);
    call();
    bench_move_data(c, c->finish);
}

__attribute__((noipa)) static int bench_run(const struct bench_case *c, const void *padding)
{
    size_t bytes = c->length + TRAILER_BYTES;

    (void)padding;
    if (!bench_read(bench_aad, c->aad_bytes) || !bench_read(bench_in.bytes + c->offset, bytes))
        return 0;
    c->setup();
    if (c->warm)
        bench_make_call(c, c->warm);
    bench_make_call(c, c->call);
    return write(STDOUT_FILENO, bench_out.bytes + c->offset, bytes) == (int)bytes;
}

int main(int argc, char **argv)
{
    /* The stack's place in the cache would otherwise depend on the length of the program's path. */
    char padding[(uintptr_t)__builtin_frame_address(0) % MORE_THAN_A_CACHE_WAY + 1];

    bench_frame();
    if (!bench_read(bench_key, sizeof bench_key) || !bench_read(bench_first_iv, sizeof bench_iv))
        return EXIT_FAILURE;
    for (int i = 1; i < argc; i++)
        if (!bench_run(&bench_cases[atoi(argv[i])], padding))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
