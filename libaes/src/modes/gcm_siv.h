/* What GCM-SIV's two directions share.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_GCM_SIV_H
#define LIBAES_SRC_MODES_GCM_SIV_H

#include "gcm.h"

/* The keys of one nonce, and the hash so far. */
typedef struct gcm_siv_message {
    libaes_enc_key cipher;
    libaes_ghash_key polyval;
    libaes_block nonce, sum;
    size_t aad_len;
} gcm_siv_message;

/* Checks a call's arguments and, if it may go on, derives the keys and hashes the AAD. */
int libaes_gcm_siv_start(gcm_siv_message *, const libaes_gcm_siv_key *, const void *nonce,
                         size_t nonce_len, const void *aad, size_t aad_len, const void *in,
                         const void *out, size_t len, const void *tag, size_t tag_len);

void libaes_gcm_siv_make_tag(gcm_siv_message *, libaes_block *tag, const void *text, size_t len);

void libaes_gcm_siv_crypt(const gcm_siv_message *, const void *tag, const void *in, void *out,
                          size_t len);

#endif
