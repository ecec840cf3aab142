/* What GCM's one-shot calls and its stream share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_GCM_H
#define LIBAES_SRC_MODES_GCM_H

#include "keystream.h"

#define GCM_MAX_LEN ((UINT64_C(1) << 36) - 32)
#define GCM_MAX_AAD_LEN ((UINT64_C(1) << 61) - 1)

/* Hashes LEN bytes and the zeros that fill their last block, with GHASH or POLYVAL. */
void libaes_hash_padded(const libaes_ghash_key *, libaes_block *sum, const void *data, size_t len);

/* J0, whose encryption masks the tag.  The message starts at the next counter. */
void libaes_gcm_first_counter(const libaes_gcm_key *, libaes_block *counter, const void *iv,
                              size_t iv_len);

/* Turns the hash of the AAD and the ciphertext into the tag. */
void libaes_gcm_make_tag(const libaes_gcm_key *, libaes_block *sum,
                         const libaes_block *first_counter, uint64_t aad_len, uint64_t len);

INLINE void count_on(libaes_block *next, const libaes_block *counter)
{
    block b = load_aligned_block(counter);
    b.w[3]++;
    store_aligned_block(next, b);
}

INLINE int check_gcm_iv(const void *iv, size_t iv_len)
{
    return check_nonce(iv, iv_len > 0 && at_most(iv_len, GCM_MAX_AAD_LEN));
}

INLINE int check_gcm_tag(const void *tag, size_t tag_len)
{
    return check_tag(tag, (tag_len >= 12 && tag_len <= 16) || tag_len == 8 || tag_len == 4);
}

INLINE int check_gcm_message(const libaes_gcm_key *key, const void *iv, size_t iv_len,
                             const void *aad, size_t aad_len, const void *in, const void *out,
                             size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(key));
    TRY(check_gcm_iv(iv, iv_len));
    TRY(check_gcm_tag(tag, tag_len));
    REQUIRE(at_most(aad_len, GCM_MAX_AAD_LEN), LIBAES_ERR_AAD_LENGTH);
    REQUIRE(at_most(len, GCM_MAX_LEN), LIBAES_ERR_LENGTH);
    REQUIRE(present(aad, aad_len), LIBAES_ERR_ARGUMENT);
    return check_text(in, out, len);
}

/* For the stream.  The loop's key is a libaes_gcm_key. */
libaes_bulk_loop libaes_gcm_hash_loop;

/* Checks an update in DIRECTION and, if it may go on, counts its bytes. */
int libaes_gcm_admit(libaes_gcm *, const void *in, const void *out, size_t len,
                     enum phase direction);

/* Checks a final call and, if it may go on, makes the tag and wipes the context. */
int libaes_gcm_conclude(libaes_gcm *, libaes_block *computed, const void *tag, size_t tag_len,
                        enum phase direction);

#endif
