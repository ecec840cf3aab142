/* libaes, on the back end that LIBAES_BACKEND names.  SPDX-License-Identifier: MIT */

#include <libaes.h>

#include "harness.h"

/* A key that no case uses is left out of the program.  */
#define KEY(type, name) static __attribute__((unused)) type name

KEY(libaes_enc_key, enc);
KEY(libaes_dec_key, dec);
KEY(libaes_enc_key_aligned128, enc128);
KEY(libaes_dec_key_aligned128, dec128);
KEY(libaes_xts_enc_key, xts_enc);
KEY(libaes_xts_dec_key, xts_dec);
KEY(libaes_gcm_key, gcm);
KEY(libaes_ghash_key, ghash);
KEY(libaes_ghash_multiples, multiples);
KEY(libaes_cmac_key, cmac);
KEY(libaes_ocb_enc_key, ocb_enc);
KEY(libaes_ocb_dec_key, ocb_dec);
KEY(libaes_siv_key, siv);
KEY(libaes_gcm_siv_key, gcm_siv);
KEY(size_t, bench_written);
KEY(int, bench_status);
KEY(libaes_ghash_state, bench_hash);

#define SET_ENC libaes_set_enc_key(&enc, key, key_bytes)
#define SET_DEC libaes_set_dec_key(&dec, key, key_bytes)
#define WORDS(bytes) ((uint32_t *)(bytes))
#define SET_ENC128 libaes_set_enc_key_aligned128(&enc128, WORDS(key))
#define SET_DEC128 libaes_set_dec_key_aligned128(&dec128, WORDS(key))
#define ENCRYPT128 libaes_encrypt_aligned128(&enc128, WORDS(in), WORDS(out))
#define DECRYPT128 libaes_decrypt_aligned128(&dec128, WORDS(in), WORDS(out))

KEY_EXPANSION(key_expansion, SET_ENC, libaes_encrypt(&enc, in, out))
KEY_EXPANSION(key_expansion_decrypt, SET_DEC, libaes_decrypt(&dec, in, out))
OPERATION(encrypt, SET_ENC, libaes_encrypt(&enc, in, out))
OPERATION(decrypt, SET_DEC, libaes_decrypt(&dec, in, out))
OPERATION(otf_encrypt, , libaes_otf_encrypt(key, key_bytes, in, out))
OPERATION(otf_decrypt, , libaes_otf_decrypt(key, key_bytes, in, out))
KEY_EXPANSION(key_expansion_aligned128, SET_ENC128, ENCRYPT128)
KEY_EXPANSION(key_expansion_decrypt_aligned128, SET_DEC128, DECRYPT128)
OPERATION(encrypt_aligned128, SET_ENC128, ENCRYPT128)
OPERATION(decrypt_aligned128, SET_DEC128, DECRYPT128)
OPERATION(otf_encrypt_aligned128, ,
          libaes_otf_encrypt_aligned128(WORDS(key), WORDS(in), WORDS(out)))
OPERATION(otf_decrypt_aligned128, ,
          libaes_otf_decrypt_aligned128(WORDS(key), WORDS(in), WORDS(out)))

#define BLOCKS128 WORDS(iv), WORDS(in), WORDS(out), length / 16
OPERATION(cbc_encrypt_aligned128, SET_ENC128, libaes_cbc_encrypt_aligned128(&enc128, BLOCKS128))
OPERATION(cbc_decrypt_aligned128, SET_DEC128, libaes_cbc_decrypt_aligned128(&dec128, BLOCKS128))
OPERATION(ctr_aligned128, , libaes_ctr_encrypt_aligned128(WORDS(key), WORDS(iv), in, out, length))
STEPS(cmac_verify_aligned128, , ,
      bench_status = libaes_cmac_verify_aligned128(WORDS(key), in, length, WORDS(RECEIVED_TAG)),
      memcpy(out, in, bench_status == LIBAES_OK ? length : 0))

#define MESSAGE in, out, length
#define ROOM length + TRAILER_BYTES, &bench_written
#define SEALED iv, NONCE_BYTES, aad, aad_bytes, MESSAGE, tag, TAG_BYTES
#define OPENED iv, NONCE_BYTES, aad, aad_bytes, MESSAGE, RECEIVED_TAG, TAG_BYTES

OPERATION(ecb_encrypt, SET_ENC, libaes_ecb_encrypt(&enc, MESSAGE))
OPERATION(ecb_decrypt, SET_DEC, libaes_ecb_decrypt(&dec, MESSAGE))
OPERATION(cbc_encrypt, SET_ENC, libaes_cbc_encrypt(&enc, iv, MESSAGE))
OPERATION(cbc_decrypt, SET_DEC, libaes_cbc_decrypt(&dec, iv, MESSAGE))
OPERATION(cbc_pkcs7_encrypt, SET_ENC, libaes_cbc_pkcs7_encrypt(&enc, iv, MESSAGE, ROOM))
OPERATION(cbc_pkcs7_decrypt, SET_DEC,
          libaes_cbc_pkcs7_decrypt(&dec, iv, in, out, length / 16 * 16 + 16, ROOM))
OPERATION(cbc_cs3_encrypt, SET_ENC, libaes_cbc_cs_encrypt(&enc, LIBAES_CS3, iv, MESSAGE))
OPERATION(cbc_cs3_decrypt, SET_DEC, libaes_cbc_cs_decrypt(&dec, LIBAES_CS3, iv, MESSAGE))
OPERATION(cfb1_encrypt, SET_ENC, libaes_cfb1_encrypt(&enc, iv, MESSAGE))
OPERATION(cfb1_decrypt, SET_ENC, libaes_cfb1_decrypt(&enc, iv, MESSAGE))
OPERATION(cfb8_encrypt, SET_ENC, libaes_cfb8_encrypt(&enc, iv, MESSAGE))
OPERATION(cfb8_decrypt, SET_ENC, libaes_cfb8_decrypt(&enc, iv, MESSAGE))
OPERATION(cfb128_encrypt, SET_ENC, libaes_cfb128_encrypt(&enc, iv, MESSAGE))
OPERATION(cfb128_decrypt, SET_ENC, libaes_cfb128_decrypt(&enc, iv, MESSAGE))
OPERATION(ofb, SET_ENC, libaes_ofb_encrypt(&enc, iv, MESSAGE))
OPERATION(ctr, SET_ENC, libaes_ctr_encrypt(&enc, iv, MESSAGE))
OPERATION(xts_encrypt, libaes_xts_set_enc_key(&xts_enc, key, 2 * key_bytes),
          libaes_xts_encrypt(&xts_enc, iv, MESSAGE))
OPERATION(xts_decrypt, libaes_xts_set_dec_key(&xts_dec, key, 2 * key_bytes),
          libaes_xts_decrypt(&xts_dec, iv, MESSAGE))
OPERATION(ccm_seal, SET_ENC, libaes_ccm_seal(&enc, SEALED))
OPERATION(ccm_open, SET_ENC, libaes_ccm_open(&enc, OPENED))
OPERATION(cmac, libaes_cmac_set_key(&cmac, key, key_bytes),
          libaes_cmac_sign(&cmac, in, length, out, TAG_BYTES))
OPERATION(kw_wrap, SET_ENC, libaes_kw_wrap(&enc, NULL, MESSAGE, ROOM))
OPERATION(kw_unwrap, SET_DEC, libaes_kw_unwrap(&dec, NULL, MESSAGE + 8, ROOM))
OPERATION(kwp_wrap, SET_ENC, libaes_kwp_wrap(&enc, NULL, MESSAGE, ROOM))
OPERATION(kwp_unwrap, SET_DEC, libaes_kwp_unwrap(&dec, NULL, in, out, (length + 15) / 8 * 8, ROOM))
OPERATION(ocb_seal, libaes_ocb_set_enc_key(&ocb_enc, key, key_bytes),
          libaes_ocb_seal(&ocb_enc, SEALED))
OPERATION(ocb_open, libaes_ocb_set_dec_key(&ocb_dec, key, key_bytes),
          libaes_ocb_open(&ocb_dec, OPENED))
OPERATION(siv_seal, libaes_siv_set_key(&siv, key, 2 * key_bytes), libaes_siv_seal(&siv, SEALED))
OPERATION(siv_open, libaes_siv_set_key(&siv, key, 2 * key_bytes), libaes_siv_open(&siv, OPENED))

#define IF_TABLE(hash, call) (__builtin_strcmp(#hash, "table") == 0 ? (void)call : (void)0)
#define SET_GCM(hash)                                                                              \
    (libaes_gcm_set_key_with(&gcm, key, key_bytes, LIBAES_COUNTER_KEY_SETTER,                      \
                             &libaes_ghash_##hash),                                                \
     IF_TABLE(hash, libaes_gcm_keep_table(&gcm, &multiples)))
#define SET_GHASH(hash)                                                                            \
    (libaes_ghash_set_key_with(&ghash, key, &libaes_ghash_##hash),                                 \
     IF_TABLE(hash, libaes_ghash_keep_table(&ghash, &multiples)))
#define SET_GCM_SIV(hash)                                                                          \
    libaes_gcm_siv_set_key_with(&gcm_siv, key, key_bytes, LIBAES_ENC_KEY_SETTER(key_bytes),        \
                                &libaes_polyval_##hash)
#define LIBAES_GHASH_ROW(hash, ...)                                                                \
    OPERATION(gcm_seal_##hash, SET_GCM(hash), libaes_gcm_seal(&gcm, SEALED))                       \
    OPERATION(gcm_open_##hash, SET_GCM(hash), libaes_gcm_open(&gcm, OPENED))                       \
    OPERATION(gmac_##hash, SET_GCM(hash),                                                          \
              libaes_gmac_sign(&gcm, iv, NONCE_BYTES, in, length, out, TAG_BYTES))                 \
    OPERATION(gcm_siv_seal_##hash, SET_GCM_SIV(hash), libaes_gcm_siv_seal(&gcm_siv, SEALED))       \
    OPERATION(gcm_siv_open_##hash, SET_GCM_SIV(hash), libaes_gcm_siv_open(&gcm_siv, OPENED))       \
    STEPS(ghash_##hash, memset(&bench_hash, 0, 16), SET_GHASH(hash),                               \
          libaes_ghash_update(&ghash, &bench_hash, in, length / 16), memcpy(out, &bench_hash, 16))
#include <libaes/ghashes.def>

#include "harness_main.h"
