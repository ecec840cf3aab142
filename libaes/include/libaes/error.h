/* What libaes functions return.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_ERROR_H
#define LIBAES_ERROR_H

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LIBAES_OK = 0,
    LIBAES_ERR_KEY_LENGTH = -1, /* the key has a length that the function does not take */
    LIBAES_ERR_LENGTH = -2,     /* the mode cannot take a message of this length */
    LIBAES_ERR_IV_LENGTH = -3,  /* nor an IV or nonce of this length */
    LIBAES_ERR_TAG_LENGTH = -4, /* nor a tag of this length */
    LIBAES_ERR_AUTH = -5,       /* the tag or integrity check does not match */
    LIBAES_ERR_PADDING = -6,    /* the decrypted padding is malformed */
    LIBAES_ERR_STATE = -7,      /* a call out of order, or a zeroed key or context */
    LIBAES_ERR_AAD_LENGTH = -8, /* the mode cannot take this much associated data */
    LIBAES_ERR_ARGUMENT = -9,   /* a missing pointer, or a constant that the call does not take */
    LIBAES_ERR_OVERLAP = -10,   /* the input and the output overlap and are not the same */
    LIBAES_ERR_OUT_SIZE = -11,  /* the output does not fit */
    LIBAES_ERR_WEAK_KEY = -12   /* the two halves of an XTS key are equal */
};

/* A constant phrase that describes any status. */
const char *libaes_strerror(int status);

#ifdef __cplusplus
}
#endif

#endif
