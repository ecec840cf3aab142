/* OCB decryption as a stream.  SPDX-License-Identifier: MIT */
#include "ocb.h"

int libaes_ocb_open_update(libaes_ocb *ocb, const void *in, void *out, size_t len, size_t out_size,
                           size_t *out_len)
{
    return update_ocb(ocb, in, out, len, out_size, out_len, OPENING, libaes_ocb_open_loop);
}

int libaes_ocb_open_final(libaes_ocb *ocb, void *out, size_t out_size, size_t *out_len,
                          const void *tag, size_t tag_len)
{
    libaes_block computed;
    TRY(conclude_ocb(ocb, out, out_size, out_len, &computed, tag, tag_len, OPENING));
    return libaes_match_tag(&computed, tag, tag_len, out, *out_len);
}
