/* ECB and CBC: their padding, and the streams that XTS and OCB share.
   SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_BLOCKWISE_H
#define LIBAES_SRC_MODES_BLOCKWISE_H

#include "shared.h"

/* libaes_bulk_ecb as a loop.  It leaves the state alone. */
libaes_bulk_loop libaes_ecb_loop;

/* The checks and the work of the one-shot calls.  LOOP chains through IV. */
typedef int pkcs7_function(const void *key, uint8_t iv[16], const void *in, void *out, size_t len,
                           size_t out_size, size_t *out_len, libaes_bulk_loop *loop);
pkcs7_function libaes_pkcs7_encrypt, libaes_pkcs7_decrypt;

INLINE int check_whole_blocks(const void *key, const void *in, const void *out, size_t len)
{
    TRY(check_key(key));
    REQUIRE(len % 16 == 0, LIBAES_ERR_LENGTH);
    return check_text(in, out, len);
}

INLINE int cbc_message(const void *key, uint8_t iv[16], const void *in, void *out, size_t len,
                       libaes_bulk_loop *loop)
{
    REQUIRE(iv, LIBAES_ERR_ARGUMENT);
    TRY(check_whole_blocks(key, in, out, len));
    libaes_block chain;
    libaes_copy_block(&chain, iv);
    loop(key, chain.word, in, out, len / 16);
    libaes_copy_block(iv, &chain);
    return LIBAES_OK;
}

INLINE bool is_stealing(libaes_padding padding)
{
    return padding == LIBAES_CS1 || padding == LIBAES_CS2 || padding == LIBAES_CS3;
}

/* Where ciphertext stealing puts the last two blocks of a message of more than one. */
typedef struct stolen_ending {
    size_t start;     /* of the two */
    size_t short_len; /* 1 to 16 bytes: the last plaintext, and the ciphertext before the last */
    size_t short_at, last_at;
} stolen_ending;

INLINE stolen_ending find_ending(libaes_padding variant, size_t len)
{
    size_t short_len = (len - 1) % 16 + 1, start = len - short_len - 16;
    bool swapped = variant == LIBAES_CS3 || (variant == LIBAES_CS2 && short_len < 16);
    return (stolen_ending){start, short_len, swapped ? start + 16 : start,
                           swapped ? start : start + short_len};
}

INLINE int check_stealing(const void *key, libaes_padding variant, const uint8_t *iv,
                          const void *in, const void *out, size_t len)
{
    TRY(check_key(key));
    REQUIRE(iv && is_stealing(variant), LIBAES_ERR_ARGUMENT);
    REQUIRE(len >= 16, LIBAES_ERR_LENGTH);
    return check_text(in, out, len);
}

/* One direction of one mode, for libaes_stream. */
struct libaes_stream_mode {
    libaes_bulk_loop *loop;
    /* Checks and writes the backlog, which is the end of the message. */
    int (*finish)(libaes_stream *, void *out, size_t out_size, size_t *out_len);
    size_t limit; /* on the length of a message; 0 for none */
};

/* The fewest bytes that a stream keeps back, so that the whole ending stays in the backlog. */
enum { RESERVE_FOR_UNPADDING = 1, RESERVE_FOR_XTS = 16, RESERVE_FOR_STEALING = 17 };

/* The chain starts as IV, if there is one. */
int libaes_stream_start(libaes_stream *, const struct libaes_stream_mode *, const void *key,
                        const uint8_t *iv, libaes_padding, size_t reserve);

/* The ending of a message that has no padding. */
INLINE int finish_unpadded(const libaes_stream *stream, size_t *out_len)
{
    REQUIRE(stream->backlog.len == 0, LIBAES_ERR_LENGTH);
    *out_len = 0;
    return LIBAES_OK;
}

/* The bytes that libaes_backlog_feed will process. */
INLINE size_t ready_len(const libaes_backlog *backlog, size_t reserve, size_t len)
{
    size_t available = backlog->len + len;
    return available < reserve ? 0 : (available - reserve) / 16 * 16;
}

INLINE int check_feed(const libaes_backlog *backlog, const void *in, size_t len)
{
    REQUIRE(len <= SIZE_MAX - sizeof backlog->block, LIBAES_ERR_LENGTH);
    return present(in, len) ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

/* Gives LOOP the first READY bytes of the backlog followed by IN, and keeps the rest.  IN and OUT
   may overlap in any way.  OUT is null for a loop that writes nothing. */
void libaes_backlog_feed(libaes_backlog *, const void *in, void *out, size_t len, size_t ready,
                         libaes_bulk_loop *loop, const libaes_schedule *, void *state);

#endif
