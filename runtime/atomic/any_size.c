/* Atomic operations on an object of any size.  SPDX-License-Identifier: MIT */
#include <string.h>

#include "atomic.h"

static void copy_at_once(void *to, const void *from, size_t size)
{
    unsigned state = __mask_interrupts();

    memcpy(to, from, size);
    __restore_interrupts(state);
}

ENTRY(void, load, "__atomic_load", size_t size, const void *place, void *value, ORDER order)
{
    copy_at_once(value, place, size);
}

ENTRY(void, store, "__atomic_store", size_t size, void *place, const void *value, ORDER order)
{
    copy_at_once(place, value, size);
}

/* VALUE and OLD may be the same object. */
ENTRY(void, exchange, "__atomic_exchange", size_t size, char *place, const char *value, char *old,
      ORDER order)
{
    unsigned state = __mask_interrupts();

    for (size_t i = 0; i < size; i++) {
        char byte = place[i];

        place[i] = value[i];
        old[i] = byte;
    }
    __restore_interrupts(state);
}

ENTRY(bool, compare_exchange, "__atomic_compare_exchange", size_t size, void *place, void *expected,
      const void *value, ORDER on_success, ORDER on_failure)
{
    unsigned state = __mask_interrupts();
    bool same = memcmp(place, expected, size) == 0;

    if (same)
        memcpy(place, value, size);
    else
        memcpy(expected, place, size);
    __restore_interrupts(state);
    return same;
}

/* GCC asks only where it cannot promise an instruction, and masking keeps no second CPU out. */
ENTRY(bool, is_lock_free, "__atomic_is_lock_free", size_t size, const volatile void *place)
{
    (void)size, (void)place;
    return false;
}
