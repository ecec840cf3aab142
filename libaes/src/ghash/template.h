/* Makes an implementation public; see field.h.  SPDX-License-Identifier: MIT */
const libaes_ghash_impl HASH_NAME = {set_terms, update};
