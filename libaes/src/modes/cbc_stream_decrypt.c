/* CBC decryption as a stream.  SPDX-License-Identifier: MIT */
#include "cbc_stream.h"

static int finish(libaes_stream *stream, void *out, size_t out_size, size_t *out_len)
{
    return finish_cbc_stream(stream, out, out_size, out_len, true);
}

int libaes_cbc_decrypt_init(libaes_stream *stream, const libaes_dec_key *key, const uint8_t iv[16],
                            libaes_padding padding)
{
    static const struct libaes_stream_mode mode = {libaes_bulk_cbc_decrypt, finish, 0};
    return start_cbc_stream(stream, &mode, key, iv, padding, true);
}
