/* CMAC as a stream.  SPDX-License-Identifier: MIT */
#include "cmac.h"

int libaes_cmac_init(libaes_cmac *cmac, const libaes_cmac_key *key)
{
    REQUIRE(cmac, LIBAES_ERR_ARGUMENT);
    TRY(check_key(key));
    cmac->key = key;
    start_mac(&cmac->mac);
    return LIBAES_OK;
}

int libaes_cmac_update(libaes_cmac *cmac, const void *in, size_t len)
{
    TRY(CHECK_CONTEXT(cmac));
    REQUIRE(present(in, len), LIBAES_ERR_ARGUMENT);
    libaes_mac_absorb(&cmac->mac, schedule_of(cmac->key), in, len, libaes_bulk_cbc_encrypt, 1);
    return LIBAES_OK;
}

static int conclude(libaes_cmac *cmac, libaes_block *computed, const void *tag, size_t tag_len)
{
    TRY(CHECK_CONTEXT(cmac));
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
