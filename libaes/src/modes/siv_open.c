/* SIV decryption.  SPDX-License-Identifier: MIT */
#include "siv.h"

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
