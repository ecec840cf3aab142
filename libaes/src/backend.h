/* What a back end tells the template.  SPDX-License-Identifier: MIT

   A back end is a row of backends.def and one file, block/NAME.c, which includes this header and
   defines the steps below.  The build puts template.h after it.  The cipher is

       prepare()
       s = substitute(begin(block, k[0]), k[0])
       for r = 1 to rounds - 1:   s = substitute(mix(s, k[r]), k[r])
       result = finish(s, k[rounds])

   Every round key but the last is offered twice.  Add it in begin and mix, or in substitute, as
   suits the unit; the load that is not used costs nothing.  A size build has one copy of each step.

   The file is compiled once for each archive member, with these constants:

       INVERSE   1 in decryption, so it can be part of an immediate
       SMALL     1 in the size build
       PART      which functions the member holds (see template.h)

   Every step is an INLINE function, and none has a default, so one that is left out or defined
   twice does not compile:

       block key_form(block columns)          the layout of every round key but the last
       STATE begin(block columns, block key)  the state before the first round
       STATE substitute(STATE s, block key)   what all rounds share; may return S as it is
       STATE mix(STATE s, block key)          the rest of a round
       block finish(STATE s, block key)       the rest of the last round, giving columns
       uint32_t sub_word(uint32_t w)          the forward S-box of four bytes
       uint32_t sub_rot_word(uint32_t w)      the same, rotated left by a byte
       block inverse_key(block columns)       a middle round key as decryption needs it: usually
                                              InvMixColumns.  Only used when INVERSE is 1.
       void prepare(void)                     loads the unit, once in every call.  Only a back end
                                              whose row says STATEFUL has this step.

   The files in parts/ define steps that back ends share.  They come in this order, and a part that
   comes too early does not compile:

       1. the layout of the state: columns.h or rows.h
       2. SubBytes and MixColumns: sub_*.h, mix_*.h, or the back end's own functions
       3. the rounds that are made of those: separate.h or fused.h

   A back end may also define these macros, which serve only its speed:

       STATE               the type of S in place of block
       SHORT_OF_REGISTERS  a round leaves CBC no registers to keep the first round key in
       LONG_ROUNDS         unroll only the single block with a stored key: a loop costs little
       ROLLED              unroll nothing
       LANES               how many blocks the modes work on at once, from 1, the default, to 4.
                           Too many spill; see template/lanes.h.
       WHOLE_ROUNDS        mix() does nothing, so a loop can take the first round too
       ROUND_OF_LANES      the back end has its own round_of_lanes()
       CRYPT_LANES         the back end has its own start_lanes() and finish_lane()
       COUNTER_ROUND       the back end has counter_round(); see parts/fused.h
       FEWEST_REGISTERS    for AES-128 alone: the key schedule takes a single temporary
       CACHES_COUNTER      CTR uses template/counter_cache.h, which indexes memory by the counter

   If `aes-ise leak --residue` finds that setting a key leaves some of it on the stack, the back end
   defines WIPE_AFTER_KEYS as one of the functions in support/dead_stack.h. */
#ifndef LIBAES_BACKEND_H
#define LIBAES_BACKEND_H

#include "block_loops.h"
#include "unroll.h"
#include "words.h"
#include <aes_ise.h>

#define PART_KEYED 1
#define PART_KEY_SIZE 2
#define PART_ALIGNED128 3
#define PART_OTF 4
#define PART_OTF_ALIGNED128 5
#define PART_CBC_ALIGNED128 6
#define PART_COUNTER_KEY 7

/* The member that holds what a direction's three key sizes share in the speed build. */
#define PART_SHARED 8
#define SHARED_PART (PART == PART_SHARED)

/* NAME(set_, _key) is libaes_BACKEND_set_enc_key, and LONG_NAME(otf_, ) is ..._otf_encrypt. */
#define PASTE_TOKENS(a, b, c, d, e) a##b##c##d##e
#define PASTE(...) PASTE_TOKENS(__VA_ARGS__)
#if INVERSE
#define NAME(before, after) PASTE(PREFIX, _, before, dec, after)
#define LONG_NAME(before, after) PASTE(PREFIX, _, before, decrypt, after)
#else
#define NAME(before, after) PASTE(PREFIX, _, before, enc, after)
#define LONG_NAME(before, after) PASTE(PREFIX, _, before, encrypt, after)
#endif

/* The column from which ShiftRows, or its inverse, fills ROW of COLUMN. */
#define SOURCE(column, row) ((INVERSE ? (column) + 4 - (row) : (column) + (row)) & 3)

/* A loop with I over the blocks that are worked on together, whose number is `lanes`. */
#define EACH_LANE UNROLL for (int i = 0; i < lanes; i++)

/* The inverse bit of an immediate, for one-operand and for two-operand instructions. */
#define I_INV (INVERSE ? AES_ISE_INV : 0)
#define R_INV (INVERSE ? AES_ISE_R_INV : 0)

#endif
