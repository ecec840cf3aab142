/* BearSSL.  BENCH_AES is big (tables) or ct (constant-time).  SPDX-License-Identifier: MIT */

#include <bearssl.h>

#include "harness.h"

#define JOIN(implementation, name) br_aes_##implementation##_##name
#define EXPAND(implementation, name) JOIN(implementation, name)
#define AES(name) EXPAND(BENCH_AES, name)

static AES(cbcenc_keys) cbc_enc;
static AES(cbcdec_keys) cbc_dec;
static AES(ctr_keys) ctr;
static br_gcm_context gcm;

#define SET_CTR_KEY AES(ctr_init)(&ctr, key, key_bytes)
#define FIRST_COUNT ((uint32_t)iv[12] << 24 | iv[13] << 16 | iv[14] << 8 | iv[15])

IN_PLACE(cbc_encrypt, AES(cbcenc_init)(&cbc_enc, key, key_bytes),
         AES(cbcenc_run)(&cbc_enc, iv, out, length))
IN_PLACE(cbc_decrypt, AES(cbcdec_init)(&cbc_dec, key, key_bytes),
         AES(cbcdec_run)(&cbc_dec, iv, out, length))
IN_PLACE(ctr, SET_CTR_KEY, AES(ctr_run)(&ctr, iv, FIRST_COUNT, out, length))
IN_PLACE(gcm_seal, (SET_CTR_KEY, br_gcm_init(&gcm, &ctr.vtable, br_ghash_ctmul)),
         (br_gcm_reset(&gcm, iv, NONCE_BYTES), br_gcm_aad_inject(&gcm, aad, aad_bytes),
          br_gcm_flip(&gcm), br_gcm_run(&gcm, 1, out, length), br_gcm_get_tag(&gcm, tag)))
OPERATION(ghash, , br_ghash_ctmul(out, key, in, length))

#include "harness_main.h"
