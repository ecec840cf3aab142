/* Makes an implementation public; see field.h.  SPDX-License-Identifier: MIT */
#ifdef TERMS_SPILL
#include "support/dead_stack.h"

static void set_terms_and_wipe(libaes_ghash_key *key, const uint8_t *h)
{
    set_terms(key, h);
    WIPE_BELOW(libaes_wipe_dead_frames);
}

const libaes_ghash_impl HASH_NAME = {set_terms_and_wipe, update};
#else
const libaes_ghash_impl HASH_NAME = {set_terms, update};
#endif
