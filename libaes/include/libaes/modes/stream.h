/* Streams for the modes that work on whole blocks: ECB, CBC and XTS.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_STREAM_H
#define LIBAES_MODES_STREAM_H

#include <libaes/modes/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a message ends.  CS1 to CS3 are the kinds of ciphertext stealing in the addendum to NIST
   SP 800-38A; they are for CBC only, and CS3 is the one that Kerberos uses. */
typedef enum libaes_padding {
    LIBAES_NO_PADDING = 0,
    LIBAES_CS1 = 1,
    LIBAES_CS2 = 2,
    LIBAES_CS3 = 3,
    LIBAES_PKCS7 = 7
} libaes_padding;

/* The length of `len` bytes after PKCS#7 padding. */
#define LIBAES_PKCS7_SIZE(len) (((len) / 16 + 1) * 16)

/* Room that is always enough for an update of `len` bytes, and for a final call.  OCB's too. */
#define LIBAES_UPDATE_SIZE(len) ((len) + 15)
#define LIBAES_FINAL_SIZE 32

/* Input that cannot be processed until more, or the end, has been seen.  Private. */
typedef struct libaes_backlog {
    libaes_block block[3];
    size_t len;
} libaes_backlog;

/* Started by libaes_{ecb,cbc,xts}_{en,de}crypt_init. */
typedef struct libaes_stream {
    const struct libaes_stream_mode *mode;
    const libaes_schedule *key;
    libaes_padding padding;
    size_t reserve, total;
    libaes_block chain;
    libaes_backlog backlog;
} libaes_stream;

/* Takes `len` more bytes, and writes the whole blocks that cannot be part of the message's ending.
   `in` and `out` may overlap in any way.  LIBAES_ERR_LENGTH if XTS's limit would be passed. */
int libaes_stream_update(libaes_stream *, const void *in, void *out, size_t len, size_t out_size,
                         size_t *out_len);

/* Writes the rest.  The total length and the padding are checked as in the one-shot calls, with
   LIBAES_ERR_LENGTH and LIBAES_ERR_PADDING.  PKCS#7 needs 16 bytes of room in either direction. */
int libaes_stream_final(libaes_stream *, void *out, size_t out_size, size_t *out_len);

#ifdef __cplusplus
}
#endif

#endif
