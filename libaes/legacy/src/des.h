/* DES and Triple-DES (FIPS 46-3) from a back end's parts.  SPDX-License-Identifier: MIT

   A back end includes one des_permute_*.h and one des_rounds_*.h, then this.  The rounds give

       PASS_BYTES                                        the size of one DES key's schedule
       void expand_pass(void *pass, halves key, bool inverse)
       void load_pass(const void *pass, bool inverse)    before the first use of a schedule
       halves run_pass(const void *pass, halves x)       16 rounds, without the last exchange
       void clear_pass(void)                             after the last use of any */

INLINE bool des_takes(size_t key_len)
{
    return key_len == 8;
}

INLINE void des_expand(void *schedule, const void *key, size_t key_len, bool aligned, bool inverse)
{
    (void)key_len;
    expand_pass(schedule, load_halves(key, aligned), inverse);
}

INLINE void des_enter(const void *schedule, bool inverse)
{
    load_pass(schedule, inverse);
}

INLINE halves des_crypt(const void *schedule, halves x, bool inverse)
{
    (void)inverse;
    return final_permutation(run_pass(schedule, initial_permutation(x)));
}

INLINE void des_leave(void)
{
    clear_pass();
}

#define CIPHER des
#define FULL_KEY_LEN 8
#include "modes.h"

INLINE bool des3_takes(size_t key_len)
{
    return key_len == 16 || key_len == 24;
}

/* The schedule holds the three passes in the order in which they run. */
INLINE void des3_expand(void *schedule, const void *key, size_t key_len, bool aligned, bool inverse)
{
    const uint8_t *first = key, *third = key_len == 24 ? first + 16 : first;
    uint8_t *passes = schedule;

    expand_pass(passes, load_halves(inverse ? third : first, aligned), inverse);
    expand_pass(passes + PASS_BYTES, load_halves(first + 8, aligned), !inverse);
    expand_pass(passes + 2 * PASS_BYTES, load_halves(inverse ? first : third, aligned), inverse);
}

INLINE void des3_enter(const void *schedule, bool inverse)
{
    (void)schedule, (void)inverse;
}

/* Between two passes the final and the initial permutation cancel. */
INLINE halves des3_crypt(const void *schedule, halves x, bool inverse)
{
    x = initial_permutation(x);
    UNROLL_ALL
    for (unsigned i = 0; i < 3; i++) {
        const uint8_t *pass = (const uint8_t *)schedule + i * PASS_BYTES;

        load_pass(pass, inverse != (i == 1));
        x = run_pass(pass, x);
    }
    return final_permutation(x);
}

INLINE void des3_leave(void)
{
    clear_pass();
}

#define CIPHER des3
#define FULL_KEY_LEN 24
#include "modes.h"
