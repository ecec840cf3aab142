/* DES, Triple-DES or IDEA, on the back end that BENCH_PREFIX names.  SPDX-License-Identifier: MIT
 */

#include <legacy_ciphers.h>

#include "harness.h"

#define JOIN(prefix, name) prefix##_##name
#define EXPAND(prefix, name) JOIN(prefix, name)
#define CIPHER(name) EXPAND(BENCH_PREFIX, name)

static CIPHER(enc_key) enc;
static CIPHER(dec_key) dec;

#define SET_ENC CIPHER(set_enc_key_aligned)(&enc, (const uint32_t *)key)
#define SET_DEC CIPHER(set_dec_key_aligned)(&dec, (const uint32_t *)key)

KEY_EXPANSION(key_expansion, SET_ENC, CIPHER(encrypt)(&enc, in, out))
KEY_EXPANSION(key_expansion_decrypt, SET_DEC, CIPHER(decrypt)(&dec, in, out))
OPERATION(encrypt, SET_ENC, CIPHER(encrypt)(&enc, in, out))
OPERATION(decrypt, SET_DEC, CIPHER(decrypt)(&dec, in, out))
OPERATION(cbc_encrypt, SET_ENC, CIPHER(cbc_encrypt)(&enc, iv, in, out, length))
OPERATION(cbc_decrypt, SET_DEC, CIPHER(cbc_decrypt)(&dec, iv, in, out, length))

#include "harness_main.h"
