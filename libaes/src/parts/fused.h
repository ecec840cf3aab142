/* The steps of a back end that does a whole round at once, starting from its key.
   SPDX-License-Identifier: MIT */
/* The back end defines last_column(c, s, key), and add_row(sum, word, row), which adds to a column
   what one row of WORD gives in a whole round.  CHAINS_ROWS says that it is one instruction. */

_Static_assert(!BY_ROWS, "this part needs parts/columns.h");

INLINE block begin(block columns, block key)
{
    return xor_blocks(columns, key);
}

INLINE block substitute(block s, block key)
{
    (void)key;
    return s;
}

INLINE uint32_t add_shifted_row(unsigned c, block sum, block s, unsigned row)
{
    return add_row(sum.w[c], s.w[SOURCE(c, row)], row);
}

INLINE uint32_t round_column(unsigned c, block s, block key)
{
    key.w[c] = add_shifted_row(c, key, s, 0);
    key.w[c] = add_shifted_row(c, key, s, 1);
    key.w[c] = add_shifted_row(c, key, s, 2);
    return add_shifted_row(c, key, s, 3);
}

/* Columns C and C + 1 by turns, so that no step waits for the one just before it. */
INLINE block two_columns(unsigned c, block s, block sum)
{
#define BOTH_COLUMNS(row)                                                                          \
    sum.w[c] = add_shifted_row(c, sum, s, row);                                                    \
    sum.w[c + 1] = add_shifted_row(c + 1, sum, s, row)
    BOTH_COLUMNS(0);
    BOTH_COLUMNS(1);
    BOTH_COLUMNS(2);
    BOTH_COLUMNS(3);
    return sum;
}

INLINE block mix(block s, block key)
{
#ifdef CHAINS_ROWS
    return two_columns(2, s, two_columns(0, s, key));
#else
    return EACH_WORD(round_column, s, key);
#endif
}

INLINE block finish(block s, block key)
{
    return EACH_WORD(last_column, s, key);
}

/* With row 0 last, each column ends in the register that it came from, so a loop needs no moves. */
#define ROUND_OF_LANES
INLINE void round_of_lanes(block s[], int lanes, const uint32_t *keys)
{
    block key = get_block(keys);
    EACH_LANE
    {
        block sum = EACH_WORD(add_shifted_row, key, s[i], 1);
        sum = EACH_WORD(add_shifted_row, sum, s[i], 2);
        sum = EACH_WORD(add_shifted_row, sum, s[i], 3);
        s[i] = EACH_WORD(add_shifted_row, sum, s[i], 0);
    }
}

/* Adds to column C what it takes from WORD of the state. */
INLINE uint32_t add_word(unsigned c, block sum, block s, unsigned word)
{
    return add_row(sum.w[c], s.w[word], (word - c) & 3);
}

/* mix() when encrypting, with the word that counts taken last. */
#define COUNTER_ROUND
INLINE block counter_round(block s, block key)
{
    key = EACH_WORD(add_word, key, s, 0);
    key = EACH_WORD(add_word, key, s, 1);
    key = EACH_WORD(add_word, key, s, 2);
    return EACH_WORD(add_word, key, s, 3);
}
