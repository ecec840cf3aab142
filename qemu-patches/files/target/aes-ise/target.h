/*
 * The aes-ise extension: the CPU that this directory is compiled for
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef TARGET_AES_ISE_TARGET_H
#define TARGET_AES_ISE_TARGET_H

#ifdef TARGET_SPARC
#include "target/sparc/cpu.h"
#define aes_ise_decode aes_ise_decode_sparc
#else
#include "target/mips/cpu.h"
#define aes_ise_decode aes_ise_decode_mips
#endif

#endif
