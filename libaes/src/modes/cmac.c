/* CMAC: a CBC-MAC whose last block is first XORed with one of two subkeys.
   SPDX-License-Identifier: MIT

   The subkey depends on whether that block is whole, so a stream always keeps some bytes back. */
#include "cmac.h"
#include "shared/cbc_mac.h"

#if MEMBER(core)
int libaes_cmac_set_key_with(libaes_cmac_key *cmac, const void *key, size_t key_len,
                             libaes_enc_key_setter *set_key)
{
    REQUIRE(cmac && present(key, key_len) && set_key, LIBAES_ERR_ARGUMENT);
    TRY(set_key(&cmac->cipher, key, key_len));
    clear_block(&cmac->whole);
    libaes_encrypt(&cmac->cipher, &cmac->whole, &cmac->whole);
    libaes_double_block(&cmac->whole, &cmac->whole);
    libaes_double_block(&cmac->padded, &cmac->whole);
    return libaes_wipe_dead_stack();
}

void libaes_cmac_finish(const libaes_cmac_key *key, libaes_block *sum, const void *in, size_t len)
{
    if (len > 16) {
        size_t blocks = (len - 1) / 16;
        libaes_bulk_cbc_encrypt(&key->cipher.schedule, sum->word, in, NULL, blocks);
        in = (const uint8_t *)in + 16 * blocks;
        len -= 16 * blocks;
    }
    libaes_block last;
    libaes_pad_block(&last, in, len);
    if (len < 16)
        last.byte[len] = 0x80;
    xor_into(sum, &last);
    xor_into(sum, len < 16 ? &key->padded : &key->whole);
    libaes_encrypt(&key->cipher, sum, sum);
    wipe_block(&last);
}
#endif

INLINE int check_cmac_tag(const void *tag, size_t tag_len)
{
    return check_tag(tag, tag_len >= 1 && tag_len <= 16);
}

INLINE int cmac_message(const libaes_cmac_key *key, libaes_block *computed, const void *in,
                        size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, cipher.schedule)));
    TRY(check_cmac_tag(tag, tag_len));
    REQUIRE(present(in, len), LIBAES_ERR_ARGUMENT);
    compute_cmac(key, computed, in, len);
    return LIBAES_OK;
}

#if MEMBER(sign)
int libaes_cmac_sign(const libaes_cmac_key *key, const void *in, size_t len, void *tag,
                     size_t tag_len)
{
    libaes_block computed;
    TRY(cmac_message(key, &computed, in, len, tag, tag_len));
    return libaes_give_tag(&computed, tag, tag_len);
}
#endif

#if MEMBER(verify)
int libaes_cmac_verify(const libaes_cmac_key *key, const void *in, size_t len, const void *tag,
                       size_t tag_len)
{
    libaes_block computed;
    TRY(cmac_message(key, &computed, in, len, tag, tag_len));
    return libaes_match_tag(&computed, tag, tag_len, NULL, 0);
}
#endif

#if MEMBER(stream)
int libaes_cmac_init(libaes_cmac *cmac, const libaes_cmac_key *key)
{
    REQUIRE(cmac, LIBAES_ERR_ARGUMENT);
    TRY(check_key(SCHEDULE_IN(key, cipher.schedule)));
    cmac->key = key;
    start_mac(&cmac->mac);
    return LIBAES_OK;
}

int libaes_cmac_update(libaes_cmac *cmac, const void *in, size_t len)
{
    TRY(CHECK_CONTEXT(cmac, cipher.schedule));
    REQUIRE(present(in, len), LIBAES_ERR_ARGUMENT);
    libaes_mac_absorb(&cmac->mac, &cmac->key->cipher, in, len, 1);
    return LIBAES_OK;
}

static int conclude(libaes_cmac *cmac, libaes_block *computed, const void *tag, size_t tag_len)
{
    TRY(CHECK_CONTEXT(cmac, cipher.schedule));
    TRY(check_cmac_tag(tag, tag_len));
    write_block(computed, read_block(&cmac->mac.sum));
    libaes_cmac_finish(cmac->key, computed, &cmac->mac.pending, cmac->mac.pending_len);
    libaes_wipe(cmac, sizeof *cmac);
    return LIBAES_OK;
}

int libaes_cmac_sign_final(libaes_cmac *cmac, void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(conclude(cmac, &computed, tag, tag_len));
    return libaes_give_tag(&computed, tag, tag_len);
}

int libaes_cmac_verify_final(libaes_cmac *cmac, const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(conclude(cmac, &computed, tag, tag_len));
    return libaes_match_tag(&computed, tag, tag_len, NULL, 0);
}
#endif
