/*
 * The aes-ise extension: translation
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef TARGET_AES_ISE_TRANSLATE_H
#define TARGET_AES_ISE_TRANSLATE_H

#include "tcg/tcg-op.h"

/*
 * Generate code for @word on the 32 general registers @regs, of which the
 * first is the constant zero and is not looked at.  Return false, with nothing
 * generated, if @word is not the extension's, is reserved, or needs a unit
 * that the CPU lacks.
 */
bool aes_ise_translate(const AesIseConfig *config, const TCGv *regs,
                       uint32_t word);

#endif
