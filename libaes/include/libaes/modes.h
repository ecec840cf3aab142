/* The modes of operation.  SPDX-License-Identifier: MIT

   These rules hold for every mode; each header below adds its own.

   Buffers  Lengths are in bytes.  Any buffer may have any alignment, and may be NULL when its
            length is 0.  `out` may equal `in`; any other overlap of the two is LIBAES_ERR_OVERLAP.
            `out` receives `len` bytes, unless the call takes `out_size`, the room in `out`: it then
            stores the number of bytes written in `*out_len`, or fails with LIBAES_ERR_OUT_SIZE.
   Errors   A call returns LIBAES_OK or a negative LIBAES_ERR_*.  A missing pointer is
            LIBAES_ERR_ARGUMENT.  After any error but LIBAES_ERR_AUTH and LIBAES_ERR_PADDING,
            nothing has been written: output, IV, key and context are as they were.
   Keys     A key is only read, so threads may share it.  A context points to its key, which must
            outlive it.  A zeroed or wiped key or context gives LIBAES_ERR_STATE.
   Choice   A mode runs on the back end that its key was set with.  Where a mode has a key type of
            its own, `_set_key` takes the default and `_set_key_with` takes a back end's key setter.
   Streams  A message split at any byte gives the one-shot result.  A call out of order is
            LIBAES_ERR_STATE.  A `_final` call wipes its context.  The members of a context are
            private; it may be copied to fork a stream.
   Opening  A one-shot call that returns LIBAES_ERR_AUTH or LIBAES_ERR_PADDING has zeroed its
            output.  A stream releases plaintext before the tag is known: act on none of it until
            `_open_final` has returned LIBAES_OK.
   Timing   The modes branch and index only on lengths, addresses, nonces, counters and whether a
            tag matched.  They are constant-time when the back end is. */
#ifndef LIBAES_MODES_H
#define LIBAES_MODES_H

#include <libaes/modes/cbc.h>
#include <libaes/modes/ccm.h>
#include <libaes/modes/cfb.h>
#include <libaes/modes/cmac.h>
#include <libaes/modes/ctr.h>
#include <libaes/modes/ecb.h>
#include <libaes/modes/gcm.h>
#include <libaes/modes/gcm_siv.h>
#include <libaes/modes/kw.h>
#include <libaes/modes/ocb.h>
#include <libaes/modes/ofb.h>
#include <libaes/modes/siv.h>
#include <libaes/modes/stream.h>
#include <libaes/modes/xts.h>
#include <libaes/secret.h>

#endif
