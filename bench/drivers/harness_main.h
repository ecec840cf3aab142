/* The program around a driver's operations.  SPDX-License-Identifier: MIT

   Usage: PROGRAM CASE_INDEX... < INPUTS > OUTPUTS

   The inputs are the key, IV and AAD, and then each case's message and trailer.

   cases.h, which aes-ise bench writes, lists the cases.  Each gets functions of its own, so that
   one profile tells them apart.  */

#include <stdlib.h>
#include <unistd.h>

#include "cases.h"

enum { MORE_THAN_ANY_WINDOW_COUNT = 33 };

typedef struct {
    _Alignas(32) uint8_t bytes[MAX_MESSAGE_BYTES + TRAILER_BYTES + 8];
} buffer;

static struct {
    _Alignas(32) uint8_t key[64];
    uint8_t iv[16], aad[AAD_BYTES];
} bench_inputs;

static _Alignas(8) uint8_t bench_iv[16];
static buffer bench_in, bench_out;

#define DEFINE_STEP(step, id, operation, key_bytes, length, offset)                                \
    __attribute__((noipa)) void bench_##step##_##id(void)                                          \
    {                                                                                              \
        step##_##operation(bench_inputs.key, key_bytes, bench_iv, bench_inputs.aad,                \
                           bench_in.bytes + offset, bench_out.bytes + offset, length,              \
                           bench_out.bytes + offset + length);                                     \
    }

#define DEFINE_CASE(id, operation, key_bytes, length, offset)                                      \
    DEFINE_STEP(setup, id, operation, key_bytes, length, offset)                                   \
    DEFINE_STEP(call, id, operation, key_bytes, length, offset)

BENCH_CASES(DEFINE_CASE)

typedef void data_step(const uint8_t *key, size_t key_bytes, uint8_t *iv, const uint8_t *aad,
                       const uint8_t *in, uint8_t *out, size_t length, uint8_t *tag);

#define DESCRIBE_CASE(id, operation, key_bytes, length, offset)                                    \
    {prepare_##operation,                                                                          \
     finish_##operation,                                                                           \
     bench_setup_##id,                                                                             \
     bench_call_##id,                                                                              \
     key_bytes,                                                                                    \
     length,                                                                                       \
     offset},

static const struct bench_case {
    data_step *prepare, *finish;
    void (*setup)(void), (*call)(void);
    size_t key_bytes, length, offset;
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
    step(bench_inputs.key, c->key_bytes, bench_iv, bench_inputs.aad, bench_in.bytes + c->offset,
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

static int bench_run(const struct bench_case *c)
{
    size_t bytes = c->length + TRAILER_BYTES;

    if (!bench_read(bench_in.bytes + c->offset, bytes))
        return 0;
    memset(bench_out.bytes + c->offset, 0, bytes);
    memcpy(bench_iv, bench_inputs.iv, sizeof bench_iv);
    bench_move_data(c, c->prepare);
    c->setup();
    bench_free_windows(MORE_THAN_ANY_WINDOW_COUNT);
    c->call();
    bench_move_data(c, c->finish);
    return write(STDOUT_FILENO, bench_out.bytes + c->offset, bytes) == (int)bytes;
}

int main(int argc, char **argv)
{
    bench_frame();
    if (!bench_read(&bench_inputs, sizeof bench_inputs))
        return EXIT_FAILURE;
    for (int i = 1; i < argc; i++)
        if (!bench_run(&bench_cases[atoi(argv[i])]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
