/* The extension's instructions as C functions, aes_ise_MNEMONIC().  SPDX-License-Identifier: MIT

   The arguments are those of old rd, rs1, rs2 and the immediate that the instruction has, in that
   order; aes_ise/instructions.def lists them.  The immediate must be a constant.

   By default each function is the aes-ise compiler's builtin, and needs its unit in -maes-ise=.
   With -DAES_ISE_ASM it is inline assembly that a stock GCC and assembler accept.
   With -DAES_ISE_EMULATE it is plain C for any compiler and host. */
#ifndef AES_ISE_H
#define AES_ISE_H

/* Immediates of sbox, mixcol, sbox4 and mixcol4. */
#define AES_ISE_INV 0x10
#define AES_ISE_SRC(row) ((row) << 2)
#define AES_ISE_DST(row) (row)

/* Immediates of the two-operand instructions, and of aesenc and aesdec. */
#define AES_ISE_R_INV 0x04
#define AES_ISE_ROW(row) (row)
#define AES_ISE_COL(column) (column)
#define AES_ISE_TILE(p, q) ((p) << 1 | (q))
#define AES_ISE_DECRYPT 0x01

/* Left rotation by whole bytes, in sbox4, ksfw and tsub. */
#define AES_ISE_ROT(bytes) (bytes)

/* Two words in memory order, which is register order: the operands of smixw and subword. */
typedef unsigned long long aes_ise_pair;

typedef union aes_ise_pair_view {
    aes_ise_pair pair;
    unsigned word[2];
} aes_ise_pair_view;

#ifdef __GNUC__
#define AES_ISE_INLINE static __inline__ __attribute__((always_inline))
#else
#define AES_ISE_INLINE static inline
#endif

/* Not through the union: GCC takes a pair that is set by halves to be live around a whole loop. */
AES_ISE_INLINE aes_ise_pair aes_ise_make_pair(unsigned first, unsigned second)
{
    const aes_ise_pair_view one = {1};
    return one.word[0] ? (aes_ise_pair)second << 32 | first : (aes_ise_pair)first << 32 | second;
}

AES_ISE_INLINE unsigned aes_ise_pair_word(aes_ise_pair pair, unsigned index)
{
    aes_ise_pair_view view;
    view.pair = pair;
    return view.word[index];
}

AES_ISE_INLINE aes_ise_pair aes_ise_pair_with_word(aes_ise_pair pair, unsigned index, unsigned word)
{
    aes_ise_pair_view view;
    view.pair = pair;
    view.word[index] = word;
    return view.pair;
}

#if defined AES_ISE_EMULATE
#include "aes_ise/emulate.h"
#elif defined AES_ISE_ASM
#include "aes_ise/inline_asm.h"
#elif defined __AES_ISE_BUILTINS__
/* Written from the table when GCC is installed: only a macro keeps an immediate constant at -O0. */
#include <aes_ise_builtins.h>
#else
#error "<aes_ise.h> needs the aes-ise compiler, -DAES_ISE_ASM or -DAES_ISE_EMULATE"
#endif

#endif
