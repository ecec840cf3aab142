/* Telemetry frames under AES-256-GCM.  SPDX-License-Identifier: MIT

   A frame is a header, the ciphertext and a tag.  The header has the key's number in 2 bytes and
   the frame's in 4, both big-endian.  It is the AAD, and with 6 zeros in front it is the nonce. */
#ifndef LINK_H
#define LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINK_HEADER_BYTES = 6, LINK_TAG_BYTES = 16, LINK_REKEY_BYTES = 48 };

/* The command is a key's number in 8 bytes and then the key, wrapped under the master key.  Unless
   it is authentic and its number is higher than any before, the old key stays. */
bool link_rekey(const uint8_t command[LINK_REKEY_BYTES]);

/* FRAME has LENGTH bytes of data behind its header, and room for the tag.  Fails if there is no
   key, or if the key has used up its frame numbers. */
bool link_seal(uint8_t *frame, size_t length);

/* Forgets the key. */
void link_close(void);

#endif
