/* What a driver is written with.  SPDX-License-Identifier: MIT

   A driver states its operations with OPERATION or KEY_EXPANSION and ends with
   #include "harness_main.h".  Their steps may use key, key_bytes, iv, aad, aad_bytes, in, out,
   length and tag.

   Names that start with bench_ belong to the harness.  Every other function and object that an
   operation reaches, the driver's key and context too, counts towards its bytes.  */

#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    TRAILER_BYTES = 32, /* room after the output for a tag or padding */
    NONCE_BYTES = 12,
    TAG_BYTES = 16,
};

#define STEP(name, ...)                                                                            \
    static inline __attribute__((always_inline, unused)) void name(                                \
        const uint8_t *key, size_t key_bytes, uint8_t *iv, const uint8_t *aad, size_t aad_bytes,   \
        const uint8_t *in, uint8_t *out, size_t length, uint8_t *tag)                              \
    {                                                                                              \
        (void)key, (void)key_bytes, (void)iv, (void)aad, (void)aad_bytes, (void)in, (void)out;     \
        (void)length, (void)tag;                                                                   \
        __VA_ARGS__;                                                                               \
    }

/* Cycles are those of `call`; bytes and RAM are those of `setup` and `call`.  `prepare` and
   `finish` only move data, or turn the result into something that can be checked.  */
#define STEPS(name, prepare, setup, call, finish)                                                  \
    STEP(prepare_##name, prepare)                                                                  \
    STEP(setup_##name, setup)                                                                      \
    STEP(call_##name, call)                                                                        \
    STEP(finish_##name, finish)

#define OPERATION(name, setup, call) STEPS(name, , setup, call, )
#define IN_PLACE(name, setup, call) STEPS(name, memcpy(out, in, length), setup, call, )
#define KEY_EXPANSION(name, call, use_key) STEPS(name, , , call, use_key)

/* The tag that follows a sealed message.  */
#define RECEIVED_TAG (in + length)

#endif
