/* What libaes functions return.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_ERROR_H
#define LIBAES_ERROR_H

enum {
    LIBAES_OK = 0,
    LIBAES_ERR_KEY_LENGTH = -1,  /* the key has a length that the function does not take */
    LIBAES_ERR_DATA_LENGTH = -2, /* the mode cannot take a message of this length */
    LIBAES_ERR_IV_LENGTH = -3,   /* nor an IV or nonce of this length */
    LIBAES_ERR_TAG_LENGTH = -4,  /* nor a tag of this length */
    LIBAES_ERR_AUTH = -5,        /* the tag or integrity check does not match */
    LIBAES_ERR_PADDING = -6,     /* the decrypted padding is malformed */
    LIBAES_ERR_STATE = -7,       /* a call out of order */
    LIBAES_ERR_LIMIT = -8,       /* more data than the standard allows under one key or nonce */
    LIBAES_ERR_ARGUMENT = -9     /* any other unusable argument */
};

#endif
