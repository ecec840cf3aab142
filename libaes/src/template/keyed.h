/* The speed build's key setting, and the block function that a key points to, for each key size.
   SPDX-License-Identifier: MIT */

#if PART == PART_KEYED
int NAME(set_, _key)(expanded_key *expanded, const void *key, size_t key_len)
{
    return key_len == 16   ? NAME(aes128_set_, _key)(expanded, key)
           : key_len == 24 ? NAME(aes192_set_, _key)(expanded, key)
           : key_len == 32 ? NAME(aes256_set_, _key)(expanded, key)
                           : LIBAES_ERR_KEY_LENGTH;
}

#else
#define ROUNDS (KEY_BITS / 32 + 6)
#define CRYPT_BLOCK LONG_NAME(PASTE(aes, KEY_BITS, _, , ), )

extern const libaes_bulk NAME(, _bulk);

static void CRYPT_BLOCK(const libaes_schedule *key, const void *in, void *out)
{
    /* Loaded first, to fill the cycles around the branch. */
    block first = get_block(key->words);
    if (LIKELY(both_aligned(in, out)))
        crypt_aligned_block(first, key->words, ROUNDS, in, out);
    else
        libaes_unaligned_block(key, in, out);
}

static const libaes_cipher cipher = {CRYPT_BLOCK, &NAME(, _bulk), ROUNDS};

SETS_KEY void expand(uint32_t *words, const void *key)
{
    expand_key(words, key, KEY_BITS / 32);
}

int NAME(PASTE(aes, KEY_BITS, _set_, , ), _key)(expanded_key *expanded, const void *key)
{
    if (UNLIKELY(!is_aligned(key))) {
        libaes_copy_bytes(expanded->schedule.words, key, KEY_BITS / 8);
        key = expanded->schedule.words;
    }
    expanded->schedule.cipher = &cipher;
    expand(expanded->schedule.words, key);
    FORGET_KEY;
    return LIBAES_OK;
}
#endif
