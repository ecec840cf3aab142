/* What SIV's two directions share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_SIV_H
#define LIBAES_SRC_MODES_SIV_H

#include "cmac.h"
#include "keystream.h"

/* Checks a call's arguments and, if it may go on, runs S2V over the associated strings. */
int libaes_siv_start(const libaes_siv_key *, libaes_block *digest, const libaes_siv_string *strings,
                     size_t count, const void *in, const void *out, size_t len, const void *tag,
                     size_t tag_len);

/* Runs S2V over the plaintext, which makes DIGEST the synthetic IV. */
void libaes_siv_finish(const libaes_siv_key *, libaes_block *digest, const void *text, size_t len);

void libaes_siv_crypt(const libaes_siv_key *, const void *iv, const void *in, void *out,
                      size_t len);

#endif
