/* OCB's AAD as a stream.  SPDX-License-Identifier: MIT */
#include "ocb.h"

int libaes_ocb_aad(libaes_ocb *ocb, const void *aad, size_t aad_len)
{
    TRY(CHECK_CONTEXT(ocb));
    libaes_backlog *backlog = &ocb->aad.backlog;
    TRY(check_feed(backlog, aad, aad_len));
    libaes_backlog_feed(backlog, aad, NULL, aad_len, ready_len(backlog, 0, aad_len),
                        libaes_ocb_aad_loop, schedule_of(ocb->key), &ocb->aad);
    return LIBAES_OK;
}
