/* What GCM and CCM share: the IV, the tag, and the records of TLS 1.2.
   SPDX-License-Identifier: MIT

   Such a record is 8 bytes of IV, the text and the tag.  libssl first sets its header as a
   parameter, and then has the whole of it sealed or opened in place. */
#ifndef AEAD_H
#define AEAD_H

#include "cipher.h"

enum { TLS_HEADER = EVP_AEAD_TLS1_AAD_LEN, TLS_FIXED_IV = 4, TLS_RECORD_IV = 8 };

/* A message uses up its IV, so that none is used twice by mistake. */
enum iv_state { NO_IV, IV_READY, IV_IN_USE, IV_SPENT };

typedef struct aead {
    cipher base;
    enum iv_state iv_state;
    _Alignas(4) uint8_t iv[128], tag[BLOCK], header[TLS_HEADER];
    size_t tag_len;
    bool has_tag, has_header;
} aead;

/* Keeps the header, with the length of the text in place of that of the record. */
int set_tls_header(aead *, const OSSL_PARAM *, size_t tag_len);

int get_from_aead(aead *, OSSL_PARAM *);

#define AEAD_GETTABLE                                                                              \
    ALWAYS_GETTABLE, SIZE_PARAMETER(AEAD_TAGLEN), BYTES_PARAMETER(AEAD_TAG),                       \
        SIZE_PARAMETER(AEAD_TLS1_AAD_PAD)
#define AEAD_SETTABLE                                                                              \
    SIZE_PARAMETER(AEAD_IVLEN), BYTES_PARAMETER(AEAD_TAG), BYTES_PARAMETER(AEAD_TLS1_AAD),         \
        BYTES_PARAMETER(AEAD_TLS1_IV_FIXED)

#endif
