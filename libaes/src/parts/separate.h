/* The steps of a back end whose SubBytes and MixColumns are separate.
   SPDX-License-Identifier: MIT */
/* The back end defines sub_shift(s, spare) and mix_columns(s, spare).  SPARE is a value that is no
   longer needed: an instruction that merges a byte into rd can start from it at no cost, whereas
   clearing a register costs a cycle.  The state has the form that key_form gives, and column_form
   undoes it.

   Decryption adds the key before InvMixColumns, so its round keys need no conversion. */

typedef struct {
    block now, spare;
} working_state;
#define STATE working_state

INLINE working_state begin(block columns, block key)
{
    block s = key_form(columns);
    return (working_state){INVERSE ? xor_blocks(s, key) : s, s};
}

INLINE working_state substitute(working_state s, block key)
{
    if (!INVERSE)
        s.now = xor_blocks(s.now, key);
    return (working_state){sub_shift(s.now, s.spare), s.now};
}

INLINE working_state mix(working_state s, block key)
{
    if (INVERSE)
        s.now = xor_blocks(s.now, key);
    return (working_state){mix_columns(s.now, s.spare), s.now};
}

/* The lanes hand one spare on to each other, which leaves the registers for more of them. */
#define ROUND_OF_LANES
INLINE void round_of_lanes(working_state s[], int lanes, const uint32_t *keys)
{
    block key = get_block(keys);
    EACH_LANE
    {
        s[i].spare = s[(i + lanes - 1) % lanes].spare;
        s[i] = substitute(mix(s[i], key), key);
    }
}

INLINE block finish(working_state s, block key)
{
    return xor_blocks(column_form(s.now), key);
}

INLINE block inverse_key(block columns)
{
    return columns;
}
