/* For a library that has its own interface to AES and hands runs of blocks to libaes, as the ports
   to OpenSSL and Mbed TLS do.  SPDX-License-Identifier: MIT

   The one-shot calls of ECB, CBC, CFB, OFB and CTR already leave their IV ready for the next run.
   This header adds what they lack, and the rules in <libaes/modes.h> hold for it too. */
#ifndef LIBAES_BULK_H
#define LIBAES_BULK_H

#include <libaes/modes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a key that began as zeros has been set, and not wiped since.  libaes_encrypt and
   libaes_decrypt do not check that. */
LIBAES_INLINE int libaes_enc_key_is_set(const libaes_enc_key *key)
{
    return key->schedule.cipher != NULL;
}

LIBAES_INLINE int libaes_dec_key_is_set(const libaes_dec_key *key)
{
    return key->schedule.cipher != NULL;
}

/* libaes_ctr_encrypt with GCM's counter: only the last four bytes count, and they wrap. */
int libaes_ctr32_encrypt(const libaes_enc_key *, uint8_t counter[16], const void *in, void *out,
                         size_t len);

/* XTS under two keys that were set apart.  Nothing checks that they differ. */
int libaes_xts_encrypt_with(const libaes_enc_key *data_key, const libaes_enc_key *tweak_key,
                            const uint8_t tweak[16], const void *in, void *out, size_t len);
int libaes_xts_decrypt_with(const libaes_dec_key *data_key, const libaes_enc_key *tweak_key,
                            const uint8_t tweak[16], const void *in, void *out, size_t len);

/* Encrypts 16 bytes with a block cipher other than AES.  `in` may equal `out`. */
typedef void libaes_other_cipher(void *context, const void *in, void *out);

/* Makes a GCM key for such a cipher.  `context` must outlive the key. */
int libaes_gcm_set_other_cipher(libaes_gcm_key *, libaes_other_cipher *, void *context,
                                const libaes_ghash_impl *);

/* Tells a stream that its key has been copied to a new address.  One that is not started stays so.
 */
void libaes_gcm_key_moved(libaes_gcm *, const libaes_gcm_key *);

LIBAES_INLINE void libaes_ccm_key_moved(libaes_ccm *ccm, const libaes_enc_key *key)
{
    if (ccm && key && ccm->ctr.key)
        ccm->ctr.key = key;
}

/* Ends a stream in either direction, and gives its whole tag.  After opening, the caller has to
   compare that tag with libaes_equal, and must not reveal it. */
int libaes_gcm_tag_final(libaes_gcm *, uint8_t tag[16]);

#ifdef __cplusplus
}
#endif

#endif
