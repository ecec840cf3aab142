/* What libaes's protections cost.  SPDX-License-Identifier: MIT */

#include <libaes.h>

#include "harness.h"

static __attribute__((unused)) libaes_enc_key enc;

/* It has no result, so a block that is encrypted afterwards stands in for one.  */
STEPS(scrub, , , libaes_scrub(),
      (libaes_set_enc_key(&enc, key, key_bytes), libaes_encrypt(&enc, in, out)))

#ifdef LIBAES_MASKED_BACKEND
#include <libaes/masked.h>

static __attribute__((unused)) libaes_masked_key masked;

/* As cheap as a generator can be that gives a word for each read of a register.  */
static __attribute__((unused)) void read_generator(void *context, void *out, size_t len)
{
    static volatile uint32_t generator = 0x9e3779b9;

    (void)context;
    for (uint32_t *word = out; len > 0; len -= 4)
        *word++ = generator;
}

#define SET_MASKED libaes_masked_set_key(&masked, key, NULL, key_bytes, read_generator, NULL)

KEY_EXPANSION(masked_key_expansion, SET_MASKED, libaes_masked_encrypt(&masked, in, out))
OPERATION(masked_encrypt, SET_MASKED, libaes_masked_encrypt(&masked, in, out))
OPERATION(masked_decrypt, SET_MASKED, libaes_masked_decrypt(&masked, in, out))
OPERATION(masked_ctr, (SET_MASKED, libaes_masked_link_enc_key(&enc, &masked)),
          libaes_ctr_encrypt(&enc, iv, in, out, length))
#endif

#include "harness_main.h"
