/* The wrapping function.  SPDX-License-Identifier: MIT */
#include "kw.h"

void libaes_wrap_semiblocks(const libaes_schedule *key, semiblock *check, uint8_t *text,
                            size_t count)
{
    libaes_block pair;
    uint64_t step = 0;
    pair.word[0] = check->word[0];
    pair.word[1] = check->word[1];
    for (int passes = count > 1 ? 6 : 1; passes > 0; passes--)
        for (size_t i = 0; i != count; i++) {
            crypt_pair(key, &pair, text + 8 * i);
            step += count > 1;
            add_step(&pair, step);
        }
    check->word[0] = pair.word[0];
    check->word[1] = pair.word[1];
}
