/* What all the modes use.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_SRC_MODES_SHARED_H
#define LIBAES_SRC_MODES_SHARED_H

#include "bulk.h"
#include <libaes/modes.h>

/* Every mode's work on whole blocks is a libaes_bulk_loop, so that the code for buffering, padding
   and unaligned data exists once.  Every key type begins with a schedule, and a loop that needs
   more of its key, or a larger state, casts the pointer back. */

/* Blocks that go to the cipher together, where it can work on several at once. */
enum { BATCH = 8 };

/* Where a stream with a tag stands.  A wiped context has no key, and so no phase. */
enum phase { TAKING_AAD = 1, SEALING, OPENING };

#define TRY(call)                                                                                  \
    do {                                                                                           \
        int status_ = (call);                                                                      \
        if (UNLIKELY(status_ != LIBAES_OK))                                                        \
            return status_;                                                                        \
    } while (0)

#define REQUIRE(condition, error) TRY((condition) ? LIBAES_OK : (error))

INLINE size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* A function, since with a 32-bit size_t the comparison itself would draw a warning. */
INLINE bool at_most(uint64_t len, uint64_t limit)
{
    return len <= limit;
}

INLINE const libaes_schedule *schedule_of(const void *key)
{
    return key;
}

INLINE bool present(const void *buffer, size_t len)
{
    return buffer || len == 0;
}

INLINE bool overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    return (uintptr_t)b - (uintptr_t)a < a_len || (uintptr_t)a - (uintptr_t)b < b_len;
}

INLINE int check_key(const void *key)
{
    REQUIRE(key, LIBAES_ERR_ARGUMENT);
    return schedule_of(key)->cipher ? LIBAES_OK : LIBAES_ERR_STATE;
}

/* Whether a context was started, with a key that has not been wiped since. */
INLINE bool is_live(const void *key)
{
    return key && schedule_of(key)->cipher;
}

#define CHECK_CONTEXT(context)                                                                     \
    (!(context) ? LIBAES_ERR_ARGUMENT : is_live((context)->key) ? LIBAES_OK : LIBAES_ERR_STATE)

INLINE int check_text(const void *in, const void *out, size_t len)
{
    REQUIRE(len == 0 || (in && out), LIBAES_ERR_ARGUMENT);
    return in == out || !overlap(in, len, out, len) ? LIBAES_OK : LIBAES_ERR_OVERLAP;
}

INLINE int check_room(const void *out, size_t out_size, const size_t *out_len, size_t needed)
{
    REQUIRE(out_len && present(out, out_size), LIBAES_ERR_ARGUMENT);
    return needed <= out_size ? LIBAES_OK : LIBAES_ERR_OUT_SIZE;
}

INLINE int check_tag(const void *tag, bool length_is_legal)
{
    REQUIRE(length_is_legal, LIBAES_ERR_TAG_LENGTH);
    return tag ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

INLINE int check_nonce(const void *nonce, bool length_is_legal)
{
    REQUIRE(length_is_legal, LIBAES_ERR_IV_LENGTH);
    return nonce ? LIBAES_OK : LIBAES_ERR_ARGUMENT;
}

/* An aligned block in memory order, for XOR and copying. */
INLINE block read_block(const void *p)
{
    const aligned_word *word = p;
    return (block){{word[0], word[1], word[2], word[3]}};
}

INLINE void write_block(void *p, block value)
{
    aligned_word *word = p;
    word[0] = value.w[0];
    word[1] = value.w[1];
    word[2] = value.w[2];
    word[3] = value.w[3];
}

INLINE void xor_into(void *target, const void *source)
{
    write_block(target, xor_blocks(read_block(target), read_block(source)));
}

INLINE void clear_block(void *p)
{
    write_block(p, (block){{0}});
}

INLINE void wipe_block(libaes_block *secret)
{
    volatile uint32_t *word = secret->word;
    word[0] = 0;
    word[1] = 0;
    word[2] = 0;
    word[3] = 0;
}

/* All ones if BIT is 1, and zero if it is 0. */
INLINE uint32_t mask_of(uint32_t bit)
{
    return opaque(0u - bit);
}

/* Ends the calling loop, after running it on aligned copies, unless its data is aligned. */
#define DIVERT_UNALIGNED(loop, key, state, in, out, blocks)                                        \
    do {                                                                                           \
        if (UNLIKELY(!both_aligned(in, out))) {                                                    \
            libaes_unaligned_bulk(key, state, in, out, blocks, loop);                              \
            return;                                                                                \
        }                                                                                          \
    } while (0)

/* 16 bytes at any alignment. */
void libaes_copy_block(void *out, const void *in);

/* LEN bytes, at most 16, and then zeros. */
void libaes_pad_block(libaes_block *out, const void *in, size_t len);

/* A copy between buffers that may overlap in any way. */
void libaes_move(void *out, const void *in, size_t len);

/* Multiplies by x in the big-endian field of CMAC, SIV and OCB. */
void libaes_double_block(libaes_block *out, const libaes_block *in);

/* Encrypts or decrypts aligned blocks between two XORs with MASKS, as XTS and OCB do. */
void libaes_masked_ecb(const libaes_schedule *, const libaes_block *masks, const void *in,
                       void *out, size_t blocks);

/* These two finish a message and wipe COMPUTED.  On a mismatch the second zeroes OUT. */
int libaes_give_tag(libaes_block *computed, void *tag, size_t tag_len);
int libaes_match_tag(libaes_block *computed, const void *tag, size_t tag_len, void *out,
                     size_t len);

/* Feeds LOOP, which writes nothing, all whole blocks that leave at least KEEP (0 or 1) bytes. */
void libaes_mac_absorb(libaes_mac_state *, const libaes_schedule *, const void *data, size_t len,
                       libaes_bulk_loop *loop, size_t keep);

/* Feeds LOOP the pending bytes, if there are any, padded with zeros. */
void libaes_mac_pad(libaes_mac_state *, const libaes_schedule *, libaes_bulk_loop *loop);

INLINE void start_mac(libaes_mac_state *mac)
{
    clear_block(&mac->sum);
    mac->pending_len = 0;
}

#endif
