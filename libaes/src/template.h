/* Makes one archive member from a back end's steps; see backend.h.  SPDX-License-Identifier: MIT */
#include "support/dead_stack.h"
#include <libaes/by_name.h>
#include <libaes/error.h>

#if INVERSE
typedef libaes_dec_key expanded_key;
typedef libaes_dec_key_aligned128 expanded_key_aligned128;
#else
typedef libaes_enc_key expanded_key;
typedef libaes_enc_key_aligned128 expanded_key_aligned128;
#endif

#ifndef STATE
#define STATE block
#endif

#ifndef LANES
#define LANES 1
#endif

INLINE block key_form(block columns);
INLINE STATE begin(block columns, block key);
INLINE STATE substitute(STATE s, block key);
INLINE STATE mix(STATE s, block key);
INLINE block finish(STATE s, block key);
INLINE uint32_t sub_word(uint32_t w);
INLINE uint32_t sub_rot_word(uint32_t w);
INLINE block inverse_key(block columns);

#if HAS_STATE
INLINE void prepare(void);
#else
INLINE void prepare(void)
{
}
#endif

/* Whether the single block with a stored key is unrolled, and whether the rest is. */
#if SMALL || defined ROLLED
#define UNROLL_BLOCK 0
#else
#define UNROLL_BLOCK 1
#endif
#ifdef LONG_ROUNDS
#define UNROLL_ALL 0
#else
#define UNROLL_ALL UNROLL_BLOCK
#endif

/* The longer keys' schedules do not always fit the registers. */
#if PART == PART_KEY_SIZE && !defined WIPE_AFTER_KEYS
#if (KEY_BITS == 192 && defined LONG_ROUNDS) || (KEY_BITS > 128 && INVERSE && !defined __sparc__)
#define WIPE_AFTER_KEYS libaes_wipe_dead_frame
#endif
#endif

/* A setter calls one such function to do its work, and then FORGET_KEY. */
#ifdef WIPE_AFTER_KEYS
#define SETS_KEY static NOINLINE
#define FORGET_KEY WIPE_BELOW(WIPE_AFTER_KEYS)
#else
#define SETS_KEY INLINE
#define FORGET_KEY
#endif

#include "template/round_keys.h"
#include "template/rounds.h"

#if (PART == PART_KEYED && SMALL) || PART == PART_COUNTER_KEY
#include "template/any_key_size.h"
#elif PART == PART_KEYED || PART == PART_KEY_SIZE
#include "template/keyed.h"
#elif PART == PART_SHARED
#include "template/loops.h"
#elif PART == PART_OTF || PART == PART_OTF_ALIGNED128
#include "template/on_the_fly.h"
#elif PART == PART_CBC_ALIGNED128
#include "template/cbc_aligned128.h"
#else
#include "template/aligned128.h"
#endif
