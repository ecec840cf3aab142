/* The errors in words.  SPDX-License-Identifier: MIT */
#include <libaes/error.h>

const char *libaes_strerror(int status)
{
    static const char *const phrases[] = {
        [LIBAES_OK] = "success",
        [-LIBAES_ERR_KEY_LENGTH] = "wrong key length",
        [-LIBAES_ERR_LENGTH] = "wrong message length for this mode",
        [-LIBAES_ERR_IV_LENGTH] = "wrong IV or nonce length",
        [-LIBAES_ERR_TAG_LENGTH] = "wrong tag length",
        [-LIBAES_ERR_AUTH] = "authentication failed",
        [-LIBAES_ERR_PADDING] = "bad padding",
        [-LIBAES_ERR_STATE] = "call out of order, or key or context not set",
        [-LIBAES_ERR_AAD_LENGTH] = "wrong length of associated data",
        [-LIBAES_ERR_ARGUMENT] = "missing or invalid argument",
        [-LIBAES_ERR_OVERLAP] = "input and output overlap",
        [-LIBAES_ERR_OUT_SIZE] = "output buffer too small",
        [-LIBAES_ERR_WEAK_KEY] = "the halves of the key are equal",
    };
    unsigned index = 0u - (unsigned)status;
    return index < sizeof phrases / sizeof *phrases ? phrases[index] : "unknown error";
}
