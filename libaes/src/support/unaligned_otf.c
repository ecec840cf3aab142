/* One block under a raw key, both at any address.  SPDX-License-Identifier: MIT */
#include "bulk.h"
#include <libaes/error.h>
#include <libaes/secret.h>

int libaes_unaligned_otf(const void *key, size_t key_len, const void *in, void *out,
                         int (*crypt)(const void *, size_t, const void *, void *))
{
    uint32_t words[8], text[4];
    if (key_len > sizeof words)
        return LIBAES_ERR_KEY_LENGTH;
    libaes_copy(words, key, key_len);
    libaes_copy(text, in, 16);
    int status = crypt(words, key_len, text, text);
    if (status == LIBAES_OK)
        libaes_copy(out, text, 16);
    libaes_wipe(words, key_len);
    return status;
}
