/*
 * The aes-ise extension: a TCG helper per instruction
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

/* No helper touches a TCG global: the state is plain memory in env. */
#define AES_ISE_CALL_PURE TCG_CALL_NO_RWG_SE
#define AES_ISE_CALL_STATEFUL TCG_CALL_NO_RWG

#define AES_ISE_INSN(name, unit, op, shape, imm_mask, latency, state) \
    DEF_HELPER_FLAGS_7(aes_ise_##name, AES_ISE_CALL_##state, \
                       i32, env, i32, i32, i32, i32, i32, i32)
#include "aes_ise/instructions.def"
#undef AES_ISE_INSN

/* These run the rows that were loaded, whose slot comes above the immediate. */
DEF_HELPER_FLAGS_7(loaded_aes_ise_pure, AES_ISE_CALL_PURE,
                   i32, env, i32, i32, i32, i32, i32, i32)
DEF_HELPER_FLAGS_7(loaded_aes_ise_stateful, AES_ISE_CALL_STATEFUL,
                   i32, env, i32, i32, i32, i32, i32, i32)
