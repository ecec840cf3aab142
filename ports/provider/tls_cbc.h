/* The end of a decrypted CBC record of TLS: its MAC and its padding.
   SPDX-License-Identifier: MIT */
#ifndef TLS_CBC_H
#define TLS_CBC_H

#include "cipher.h"

/* Shortens *LEN to the text, and copies the MAC, which may have no bytes.  Returns all ones if the
   padding is good, and otherwise 0, with MAC as it was.  No branch or address depends on the
   record, since the time would tell an attacker about the padding.  It must have more than MAC_LEN
   bytes. */
size_t open_tls_padding(const uint8_t *record, size_t *len, uint8_t mac[], size_t mac_len);

#endif
