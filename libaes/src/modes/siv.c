/* SIV: the tag comes first, and then serves as the counter of CTR.  SPDX-License-Identifier: MIT

   The tag is S2V, which folds the CMACs of the associated strings into a digest, and takes the CMAC
   of the plaintext with that digest mixed into its end. */
#include "cmac.h"
#include "shared/keystream.h"

/* Checks a call's arguments and, if it may go on, runs S2V over the associated strings. */
int libaes_siv_start(const libaes_siv_key *, libaes_block *digest, const libaes_siv_string *strings,
                     size_t count, const void *in, const void *out, size_t len, const void *tag,
                     size_t tag_len);

/* Runs S2V over the plaintext, which makes DIGEST the synthetic IV. */
void libaes_siv_finish(const libaes_siv_key *, libaes_block *digest, const void *text, size_t len);

void libaes_siv_crypt(const libaes_siv_key *, const void *iv, const void *in, void *out,
                      size_t len);

#if MEMBER(core)
int libaes_siv_set_key_with(libaes_siv_key *siv, const void *key, size_t key_len,
                            libaes_enc_key_setter *set_key)
{
    size_t half = key_len / 2;
    REQUIRE(key_len == 32 || key_len == 48 || key_len == 64, LIBAES_ERR_KEY_LENGTH);
    REQUIRE(siv, LIBAES_ERR_ARGUMENT);
    TRY(libaes_cmac_set_key_with(&siv->mac, key, half, set_key));
    libaes_encrypt(&siv->mac.cipher, &siv->mac.whole, &siv->mac_of_zero);
    WIPE_BELOW(libaes_wipe_dead_frames);
    return set_key(&siv->cipher, (const uint8_t *)key + half, half);
}

int libaes_siv_start(const libaes_siv_key *key, libaes_block *digest,
                     const libaes_siv_string *strings, size_t count, const void *in,
                     const void *out, size_t len, const void *tag, size_t tag_len)
{
    TRY(check_key(SCHEDULE_IN(key, mac.cipher.schedule)));
    TRY(check_tag(tag, tag_len == 16));
    REQUIRE(count <= LIBAES_SIV_MAX_STRINGS, LIBAES_ERR_AAD_LENGTH);
    REQUIRE(present(strings, count), LIBAES_ERR_ARGUMENT);
    for (size_t i = 0; i != count; i++)
        REQUIRE(present(strings[i].data, strings[i].len), LIBAES_ERR_ARGUMENT);
    TRY(check_text(in, out, len));

    libaes_block mac;
    write_block(digest, read_block(&key->mac_of_zero));
    for (size_t i = 0; i != count; i++) {
        compute_cmac(&key->mac, &mac, strings[i].data, strings[i].len);
        libaes_double_block(digest, digest);
        xor_into(digest, &mac);
    }
    wipe_block(&mac);
    return LIBAES_OK;
}

void libaes_siv_finish(const libaes_siv_key *key, libaes_block *digest, const void *text,
                       size_t len)
{
    libaes_block ending[2];
    if (len < 16) {
        libaes_pad_block(&ending[0], text, len);
        ending[0].byte[len] = 0x80;
        libaes_double_block(digest, digest);
        xor_into(&ending[0], digest);
        compute_cmac(&key->mac, digest, ending, 16);
    } else {
        /* The digest goes into the last 16 bytes, which may lie across two blocks. */
        size_t blocks = len / 16 - 1, extra = len % 16;
        const uint8_t *rest = (const uint8_t *)text + 16 * blocks;
        libaes_copy_bytes(ending, rest, extra);
        libaes_xor((uint8_t *)ending + extra, rest + extra, digest, 16);
        clear_block(digest);
        libaes_bulk_cbc_encrypt(&key->mac.cipher.schedule, digest->word, text, NULL, blocks);
        libaes_cmac_finish(&key->mac, digest, ending, 16 + extra);
    }
    wipe_block(&ending[0]);
    wipe_block(&ending[1]);
}

void libaes_siv_crypt(const libaes_siv_key *key, const void *iv, const void *in, void *out,
                      size_t len)
{
    libaes_block counter;
    libaes_copy_block(&counter, iv);
    counter.byte[8] &= 0x7F;
    counter.byte[12] &= 0x7F;
    libaes_ctr128(&key->cipher.schedule, counter.word, in, out, len);
}
#endif

#if MEMBER(seal)
int libaes_siv_seal_vector(const libaes_siv_key *key, const libaes_siv_string *strings,
                           size_t count, const void *in, void *out, size_t len, void *tag,
                           size_t tag_len)
{
    libaes_block digest;
    TRY(libaes_siv_start(key, &digest, strings, count, in, out, len, tag, tag_len));
    libaes_siv_finish(key, &digest, in, len);
    libaes_mark_public(&digest, sizeof digest); /* it is the tag, and CTR branches on a carry */
    libaes_siv_crypt(key, &digest, in, out, len);
    return libaes_give_tag(&digest, tag, tag_len);
}

int libaes_siv_seal(const libaes_siv_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, void *tag,
                    size_t tag_len)
{
    const libaes_siv_string strings[] = {{aad, aad_len}, {nonce, nonce_len}};
    return libaes_siv_seal_vector(key, strings, nonce_len > 0 ? 2 : 1, in, out, len, tag, tag_len);
}
#endif

#if MEMBER(open)
int libaes_siv_open_vector(const libaes_siv_key *key, const libaes_siv_string *strings,
                           size_t count, const void *in, void *out, size_t len, const void *tag,
                           size_t tag_len)
{
    libaes_block digest;
    TRY(libaes_siv_start(key, &digest, strings, count, in, out, len, tag, tag_len));
    libaes_siv_crypt(key, tag, in, out, len);
    libaes_siv_finish(key, &digest, out, len);
    return libaes_match_tag(&digest, tag, tag_len, out, len);
}

int libaes_siv_open(const libaes_siv_key *key, const void *nonce, size_t nonce_len, const void *aad,
                    size_t aad_len, const void *in, void *out, size_t len, const void *tag,
                    size_t tag_len)
{
    const libaes_siv_string strings[] = {{aad, aad_len}, {nonce, nonce_len}};
    return libaes_siv_open_vector(key, strings, nonce_len > 0 ? 2 : 1, in, out, len, tag, tag_len);
}
#endif
