/*
 * The aes-ise extension: what a SPARC or MIPS CPU holds for it
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef TARGET_AES_ISE_CPU_H
#define TARGET_AES_ISE_CPU_H

/*
 * Nearly every target file sees this header, so it includes nothing from
 * aes_ise/: a new instruction then rebuilds only this directory.
 */

#define AES_ISE_STATE_WORDS 64

/* Room for an aes_ise_state.  Belongs with the fields that reset clears. */
typedef struct AesIseState {
    uint64_t words[AES_ISE_STATE_WORDS];
} AesIseState;

typedef struct AesIseConfig {
    uint64_t units; /* an aes_ise_set */
    bool opcodes_free;
} AesIseConfig;

/* Add the property "aes-ise".  Call once cc->parse_features is final. */
void aes_ise_cpu_class_init(ObjectClass *oc);

/* Turn every unit on if the CPU model leaves the opcodes free. */
void aes_ise_cpu_init(AesIseConfig *config, bool opcodes_free);

#ifndef CONFIG_USER_ONLY
extern const VMStateDescription vmstate_aes_ise;
#endif

#endif
