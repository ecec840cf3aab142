/* AES-128 under a stored key, on aligned words alone.  SPDX-License-Identifier: MIT */

/* Rolled in both builds: a key is set once, and unrolled this is as large as the cipher. */
SETS_KEY void expand(expanded_key_aligned128 *expanded, const uint32_t key[4])
{
    uint32_t *first = expanded->words + (INVERSE ? 40 : 0), *place = first;
    uint32_t rcon = FIRST_RCON;
    block columns = load_aligned_block(key);
    for (;;) {
        bool is_last = rcon == RCON_AFTER_AES128;
        block stored = columns;
        if (INVERSE && place != first && !is_last)
            stored = inverse_key(stored);
        put_block(place, (INVERSE ? place == first : is_last) ? stored : key_form(stored));
        if (is_last)
            return;
        place += INVERSE ? -4 : 4;
        columns = following_key(columns, rcon);
        rcon = next_rcon(rcon);
    }
}

void NAME(set_, _key_aligned128)(expanded_key_aligned128 *expanded, const uint32_t key[4])
{
    expand(expanded, key);
    FORGET_KEY;
}

void LONG_NAME(, _aligned128)(const expanded_key_aligned128 *key, const uint32_t in[4],
                              uint32_t out[4])
{
    crypt_aligned_block(get_block(key->words), key->words, 10, in, out);
}
