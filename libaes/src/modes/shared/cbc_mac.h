/* A running CBC-MAC, for CCM and CMAC.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_CBC_MAC_H
#define LIBAES_MODES_CBC_MAC_H

#include "blocks.h"

/* Takes in all the whole blocks that leave at least KEEP (0 or 1) bytes pending. */
void libaes_mac_absorb(libaes_mac_state *, const libaes_enc_key *, const void *data, size_t len,
                       size_t keep);

/* Takes in the pending bytes, if there are any, padded with zeros. */
void libaes_mac_pad(libaes_mac_state *, const libaes_enc_key *);

#endif
