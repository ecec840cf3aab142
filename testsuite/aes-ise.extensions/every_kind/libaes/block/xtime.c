/* MixColumns on the xtime unit, with an S-box table. */
#include "backend.h"

#include "parts/columns.h"

#include "parts/sub_table.h"

INLINE uint32_t mix_column(unsigned c, block s)
{
    uint32_t w = s.w[c];
    if (INVERSE)
        w ^= aes_ise_xtime(aes_ise_xtime(w ^ rotate_left(w, 16)));
    uint32_t next = rotate_left(w, 8), pairs = w ^ next;
    return aes_ise_xtime(pairs) ^ next ^ rotate_left(pairs, 16);
}

INLINE block mix_columns(block s, block spare)
{
    (void)spare;
    return EACH_WORD(mix_column, s);
}

#include "parts/separate.h"
