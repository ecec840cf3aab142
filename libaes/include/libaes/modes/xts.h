/* XTS (IEEE 1619, NIST SP 800-38E), for storage.  SPDX-License-Identifier: MIT */
#ifndef LIBAES_MODES_XTS_H
#define LIBAES_MODES_XTS_H

#include <libaes/modes/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The longest data unit: 2^20 blocks. */
#define LIBAES_XTS_MAX_LEN 0x1000000u

typedef struct libaes_xts_enc_key {
    libaes_enc_key data, tweak;
} libaes_xts_enc_key;

typedef struct libaes_xts_dec_key {
    libaes_dec_key data;
    libaes_enc_key tweak;
} libaes_xts_dec_key;

/* `key` is the data key and then the tweak key: 32 or 64 bytes, or LIBAES_ERR_KEY_LENGTH.  Equal
   halves are LIBAES_ERR_WEAK_KEY for encryption; data once written that way can still be read. */
int libaes_xts_set_enc_key_with(libaes_xts_enc_key *, const void *key, size_t key_len,
                                libaes_enc_key_setter *);
int libaes_xts_set_dec_key_with(libaes_xts_dec_key *, const void *key, size_t key_len,
                                libaes_enc_key_setter *, libaes_dec_key_setter *);

LIBAES_INLINE int libaes_xts_set_enc_key(libaes_xts_enc_key *xts, const void *key, size_t key_len)
{
    return libaes_xts_set_enc_key_with(xts, key, key_len, LIBAES_ENC_KEY_SETTER(key_len / 2));
}

LIBAES_INLINE int libaes_xts_set_dec_key(libaes_xts_dec_key *xts, const void *key, size_t key_len)
{
    return libaes_xts_set_dec_key_with(xts, key, key_len, LIBAES_ENC_KEY_SETTER(key_len / 2),
                                       LIBAES_DEC_KEY_SETTER(key_len / 2));
}

/* One data unit of 16 to LIBAES_XTS_MAX_LEN bytes, or LIBAES_ERR_LENGTH; a last partial block
   steals ciphertext.  A sector number goes into `tweak` in little-endian order. */
int libaes_xts_encrypt(const libaes_xts_enc_key *, const uint8_t tweak[16], const void *in,
                       void *out, size_t len);
int libaes_xts_decrypt(const libaes_xts_dec_key *, const uint8_t tweak[16], const void *in,
                       void *out, size_t len);

/* The same for a number of bits, counted from the top of the first byte.  The other bits of the
   last byte of `out` keep their values. */
int libaes_xts_encrypt_bits(const libaes_xts_enc_key *, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits);
int libaes_xts_decrypt_bits(const libaes_xts_dec_key *, const uint8_t tweak[16], const void *in,
                            void *out, size_t bits);

/* Starts a stream over one data unit. */
int libaes_xts_encrypt_init(libaes_stream *, const libaes_xts_enc_key *, const uint8_t tweak[16]);
int libaes_xts_decrypt_init(libaes_stream *, const libaes_xts_dec_key *, const uint8_t tweak[16]);

#ifdef __cplusplus
}
#endif

#endif
