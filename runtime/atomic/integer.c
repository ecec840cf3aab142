/* Atomic operations on an integer of BYTES bytes.  It is compiled once for each width.
   SPDX-License-Identifier: MIT */
#include "atomic.h"

#if BYTES == 1
typedef uint8_t word;
#elif BYTES == 2
typedef uint16_t word;
#elif BYTES == 4
typedef uint32_t word;
#else
typedef uint64_t word;
#endif

#define QUOTE(text) #text
#define SUFFIX(bytes) "_" QUOTE(bytes)
#define ATOMIC(name) "__atomic_" name SUFFIX(BYTES)
#define SYNC(name) "__sync_" name SUFFIX(BYTES)

/* The body of a function that replaces the value OLD with NEW, and returns either. */
#define UPDATE(new_value, result)                                                                  \
    {                                                                                              \
        unsigned state = __mask_interrupts();                                                      \
        word old = *place, new = new_value;                                                        \
        *place = new;                                                                              \
        __restore_interrupts(state);                                                               \
        return result;                                                                             \
    }

/* A __sync function is the __atomic one without its order, so it can be the same code. */
#define ALSO_CALLED(name, symbol, original)                                                        \
    word name(volatile word *, word, int) __asm__(symbol) __attribute__((weak, alias(original)));

#define OPERATION(name, new_value)                                                                 \
    ENTRY(word, fetch_##name, ATOMIC("fetch_" #name), volatile word *place, word x, ORDER order)   \
    UPDATE(new_value, old)                                                                         \
    ENTRY(word, name##_fetch, ATOMIC(#name "_fetch"), volatile word *place, word x, ORDER order)   \
    UPDATE(new_value, new)                                                                         \
    ALSO_CALLED(fetch_and_##name, SYNC("fetch_and_" #name), ATOMIC("fetch_" #name))                \
    ALSO_CALLED(name##_and_fetch, SYNC(#name "_and_fetch"), ATOMIC(#name "_fetch"))

/* clang-format off */
OPERATION(add, old + x)
OPERATION(sub, old - x)
OPERATION(and, old & x)
OPERATION(or, old | x)
OPERATION(xor, old ^ x)
OPERATION(nand, ~(old & x))

ENTRY(word, exchange, ATOMIC("exchange"), volatile word *place, word x, ORDER order) UPDATE(x, old)
ALSO_CALLED(lock_test_and_set, SYNC("lock_test_and_set"), ATOMIC("exchange"))
    /* clang-format on */

    ENTRY(word, load, ATOMIC("load"), const volatile word *place, ORDER order)
{
    unsigned state = __mask_interrupts();
    word value = *place;

    __restore_interrupts(state);
    return value;
}

ENTRY(void, store, ATOMIC("store"), volatile word *place, word x, ORDER order)
{
    unsigned state = __mask_interrupts();

    *place = x;
    __restore_interrupts(state);
}

ENTRY(void, lock_release, SYNC("lock_release"), volatile word *place)
{
    store(place, 0, __ATOMIC_RELEASE);
}

ENTRY(word, swap_if, SYNC("val_compare_and_swap"), volatile word *place, word expected, word x)
{
    unsigned state = __mask_interrupts();
    word old = *place;

    if (old == expected)
        *place = x;
    __restore_interrupts(state);
    return old;
}

ENTRY(bool, swapped, SYNC("bool_compare_and_swap"), volatile word *place, word expected, word x)
{
    return swap_if(place, expected, x) == expected;
}

ENTRY(bool, compare_exchange, ATOMIC("compare_exchange"), volatile word *place, word *expected,
      word x, ORDER on_success, ORDER on_failure)
{
    word old = swap_if(place, *expected, x);

    if (old == *expected)
        return true;
    *expected = old;
    return false;
}
