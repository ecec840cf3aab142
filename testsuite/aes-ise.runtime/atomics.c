/* C11 atomics of every width, and GCC's older builtins. */
#include <fenv.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#include "check.h"

/* The neighbours must stay as they are, and a carry must reach the top byte. */
#define INTEGER(type)                                                                              \
    static int works_##type(void)                                                                  \
    {                                                                                              \
        static _Atomic type n[3];                                                                  \
        static type plain;                                                                         \
        const type top = (type)1 << (8 * sizeof(type) - 1);                                        \
        type expected = 5;                                                                         \
                                                                                                   \
        n[1] = top - 1;                                                                            \
        return ++n[1] == top && atomic_fetch_sub(&n[1], 1) == top && (n[1] &= 0x3c) == 0x3c &&     \
               atomic_fetch_or(&n[1], 3) == 0x3c && (n[1] ^= top) == (top | 0x3f) &&               \
               atomic_exchange(&n[1], 6) == (top | 0x3f) &&                                        \
               !atomic_compare_exchange_strong(&n[1], &expected, 9) && expected == 6 &&            \
               atomic_compare_exchange_strong(&n[1], &expected, 7) && (n[1] *= 3) == 21 &&         \
               n[0] == 0 && n[2] == 0 && __sync_add_and_fetch(&plain, 6) == 6 &&                   \
               __atomic_nand_fetch(&plain, 3, __ATOMIC_SEQ_CST) == (type)~2 &&                     \
               __sync_fetch_and_add(&plain, 4) == (type)~2 &&                                      \
               __sync_val_compare_and_swap(&plain, 1, 4) == 1 &&                                   \
               !__sync_bool_compare_and_swap(&plain, 1, 8) &&                                      \
               (__sync_lock_release(&plain), !plain);                                              \
    }

#define STRUCTURE(size)                                                                            \
    static int works_on_##size(void)                                                               \
    {                                                                                              \
        typedef struct {                                                                           \
            char text[size];                                                                       \
        } object;                                                                                  \
        static _Atomic object shared;                                                              \
        object first = {"a"}, second = {"b"}, seen;                                                \
                                                                                                   \
        first.text[size - 1] = 1;                                                                  \
        shared = first;                                                                            \
        seen = atomic_exchange(&shared, second);                                                   \
        if (memcmp(&seen, &first, size) || atomic_compare_exchange_strong(&shared, &seen, first))  \
            return 0;                                                                              \
        if (memcmp(&seen, &second, size) ||                                                        \
            !atomic_compare_exchange_strong(&shared, &seen, first))                                \
            return 0;                                                                              \
        seen = shared;                                                                             \
        return !memcmp(&seen, &first, size) && !atomic_is_lock_free(&shared);                      \
    }

INTEGER(uint8_t)
INTEGER(uint16_t)
INTEGER(uint32_t)
INTEGER(uint64_t)
STRUCTURE(3)
STRUCTURE(16)
STRUCTURE(41)

static _Atomic double real = 1;
static volatile double zero;

#ifdef ON_BOARD
unsigned __mask_interrupts(void);
void __restore_interrupts(unsigned state);

#ifdef __sparc__
enum { OPEN = 0x300, MASKED = 0xf00 };
#define READ_STATE "rd %%psr, %0"
#else
enum { OPEN = 1, MASKED = 0 };
#define READ_STATE "mfc0 %0, $12"
#endif

static unsigned interrupt_level(void)
{
    unsigned state;

    __asm__ volatile(READ_STATE : "=r"(state));
    return state & (OPEN | MASKED);
}

static int masks_and_restores(void)
{
    static _Atomic uint64_t n;

    __restore_interrupts(OPEN);
    n++;
    return interrupt_level() == OPEN && __mask_interrupts() == OPEN && interrupt_level() == MASKED;
}
#endif

int main(void)
{
    static atomic_flag flag = ATOMIC_FLAG_INIT;

    CHECK(works_uint8_t());
    CHECK(works_uint16_t());
    CHECK(works_uint32_t());
    CHECK(works_uint64_t());
    CHECK(works_on_3());
    CHECK(works_on_16());
    CHECK(works_on_41());
    CHECK(!atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set(&flag));
    CHECK((real += 1.5) == 2.5);
#if defined __mips_hard_float || (defined __sparc__ && !defined _SOFT_FLOAT)
    CHECK((real /= zero, fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO));
#endif
#ifdef ON_BOARD
    CHECK(masks_and_restores());
#endif
}
