/* The unwrapping function.  SPDX-License-Identifier: MIT */
#include "kw.h"

void libaes_unwrap_semiblocks(const libaes_schedule *key, semiblock *check, uint8_t *text,
                              size_t count)
{
    libaes_block pair;
    uint64_t step = count > 1 ? 6 * (uint64_t)count : 0;
    pair.word[0] = check->word[0];
    pair.word[1] = check->word[1];
    do {
        for (size_t i = count; i-- > 0;) {
            add_step(&pair, step);
            step -= count > 1;
            crypt_pair(key, &pair, text + 8 * i);
        }
    } while (step > 0);
    check->word[0] = pair.word[0];
    check->word[1] = pair.word[1];
    wipe_block(&pair);
}
