/* Into shares and out of them: new shares for a key, bare blocks, and keys for the modes.
   SPDX-License-Identifier: MIT */
#define LIBAES_MASKED_BACKEND sbox4_mixcol4 /* the header needs one, but nothing here uses it */
#include "shares.h"
#include "modes/shared/blocks.h"

INLINE int check_masked_key(const libaes_masked_key *key)
{
    REQUIRE(key, LIBAES_ERR_ARGUMENT);
    return key->rounds ? LIBAES_OK : LIBAES_ERR_STATE;
}

#if MEMBER(refresh)
/* A rolled loop for each share, so that a word and its other share never meet in a register. */
static NOINLINE void add_mask(uint32_t *share, const uint32_t *mask, unsigned count)
{
    HIDE(count);
    NO_UNROLL
    for (unsigned i = 0; i < count; i++)
        share[i] ^= mask[i];
}

void libaes_masked_remask(libaes_masked_key *key, unsigned count)
{
    uint32_t mask[60];
    key->random(key->context, mask, 4 * count);
    add_mask(key->shares[0], mask, count);
    add_mask(key->shares[1], mask, count);
    libaes_wipe(mask, 4 * count);
}

int libaes_masked_refresh(libaes_masked_key *key)
{
    TRY(check_masked_key(key));
    libaes_masked_remask(key, 4 * (key->rounds + 1));
    return LIBAES_OK;
}
#endif

#if MEMBER(block)
void libaes_masked_crypt_with(const libaes_masked_key *key, const void *in, void *out,
                              libaes_masked_cipher *cipher)
{
    libaes_shared_block split;
    libaes_copy_block(split.shares[0], in);
    clear_block(split.shares[1]);
    cipher(key, &split, &split);
    xor_into(split.shares[0], split.shares[1]);
    libaes_copy_block(out, split.shares[0]);
    wipe_words(split.shares[0]);
}
#endif

/* A masked key poses as a back end, and this takes the place of the round keys. */
typedef struct {
    const libaes_masked_key *key;
    libaes_masked_cipher *cipher;
} masked_link;

#if MEMBER(link)
static void crypt_through_link(const libaes_schedule *schedule, const void *in, void *out)
{
    masked_link link;
    libaes_copy(&link, schedule->words, sizeof link);
    libaes_masked_crypt_with(link.key, in, out, link.cipher);
}

int libaes_masked_link_with(libaes_schedule *schedule, const libaes_masked_key *key,
                            libaes_masked_cipher *cipher)
{
    static const libaes_cipher back_end = {crypt_through_link, NULL, 0};
    REQUIRE(schedule && cipher, LIBAES_ERR_ARGUMENT);
    TRY(check_masked_key(key));
    masked_link link = {key, cipher};
    libaes_wipe(schedule->words, sizeof schedule->words);
    libaes_copy(schedule->words, &link, sizeof link);
    schedule->cipher = &back_end;
    return LIBAES_OK;
}
#endif

#if MEMBER(cmac)
static int set_link(libaes_enc_key *expanded, const void *key, size_t key_len)
{
    const masked_link *link = key;
    (void)key_len;
    return libaes_masked_link_with(&expanded->schedule, link->key, link->cipher);
}

int libaes_masked_link_cmac_key_with(libaes_cmac_key *cmac, const libaes_masked_key *key,
                                     libaes_masked_cipher *cipher)
{
    masked_link link = {key, cipher};
    return libaes_cmac_set_key_with(cmac, &link, sizeof link, set_link);
}
#endif
