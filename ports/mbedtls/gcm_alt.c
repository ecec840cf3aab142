/* Mbed TLS's GCM module on libaes.  SPDX-License-Identifier: MIT */
#define MBEDTLS_ALLOW_PRIVATE_ACCESS
#include <mbedtls/gcm.h>

#include "modes/gcm.h"
#include "overlap.h"

#define REQUIRE_INPUT(condition) REQUIRE(condition, MBEDTLS_ERR_GCM_BAD_INPUT)

static int translate(int status)
{
    return status == LIBAES_OK ? 0 : MBEDTLS_ERR_GCM_BAD_INPUT;
}

#ifdef MBEDTLS_CIPHER_C
/* ARIA and Camellia pose as a back end, whose round keys are a context of Mbed TLS's. */
_Static_assert(sizeof(mbedtls_cipher_context_t) <= offsetof(libaes_schedule, cipher),
               "a cipher context must fit in a key");

static void encrypt_with_other_cipher(const libaes_schedule *key, const void *in, void *out)
{
    size_t written;
    mbedtls_cipher_update((mbedtls_cipher_context_t *)key, in, 16, out, &written);
}

static const libaes_cipher other_cipher = {encrypt_with_other_cipher, NULL, 0};

static int keep_key(libaes_enc_key *expanded, const void *key, size_t key_len)
{
    (void)expanded, (void)key, (void)key_len;
    return LIBAES_OK;
}

static int set_other_key(libaes_gcm_key *gcm, mbedtls_cipher_id_t id, const unsigned char *key,
                         int bits)
{
    const mbedtls_cipher_info_t *info = mbedtls_cipher_info_from_values(id, bits, MBEDTLS_MODE_ECB);
    REQUIRE_INPUT(info && mbedtls_cipher_info_get_block_size(info) == 16);
    mbedtls_cipher_context_t *cipher = (mbedtls_cipher_context_t *)gcm;
    mbedtls_cipher_init(cipher);
    int status = mbedtls_cipher_setup(cipher, info);
    if (status == 0)
        status = mbedtls_cipher_setkey(cipher, key, bits, MBEDTLS_ENCRYPT);
    if (status != 0) {
        mbedtls_cipher_free(cipher);
        return status;
    }
    gcm->cipher.schedule.cipher = &other_cipher;
    return translate(libaes_gcm_set_key_with(gcm, NULL, 0, keep_key, libaes_port_choice.ghash));
}
#endif

void mbedtls_gcm_init(mbedtls_gcm_context *gcm)
{
    libaes_wipe(gcm, sizeof *gcm);
}

void mbedtls_gcm_free(mbedtls_gcm_context *gcm)
{
    if (!gcm)
        return;
#ifdef MBEDTLS_CIPHER_C
    if (gcm->key.cipher.schedule.cipher == &other_cipher)
        mbedtls_cipher_free((mbedtls_cipher_context_t *)&gcm->key);
#endif
    libaes_wipe(gcm, sizeof *gcm);
}

int mbedtls_gcm_setkey(mbedtls_gcm_context *gcm, mbedtls_cipher_id_t id, const unsigned char *key,
                       unsigned bits)
{
    REQUIRE_INPUT(bits == 128 || bits == 192 || bits == 256);
    if (is_live(&gcm->key))
        mbedtls_gcm_free(gcm);
#ifdef MBEDTLS_CIPHER_C
    if (id != MBEDTLS_CIPHER_ID_AES)
        return set_other_key(&gcm->key, id, key, (int)bits);
#endif
    REQUIRE_INPUT(id == MBEDTLS_CIPHER_ID_AES);
    return translate(libaes_gcm_set_key_with(
        &gcm->key, key, bits / 8, libaes_port_choice.set_enc_key, libaes_port_choice.ghash));
}

/* Mbed TLS allows a context to be moved between calls. */
static libaes_gcm *stream_of(mbedtls_gcm_context *gcm)
{
    gcm->stream.key = &gcm->key;
    gcm->stream.ctr.key = &gcm->key.cipher;
    return &gcm->stream;
}

int mbedtls_gcm_starts(mbedtls_gcm_context *gcm, int mode, const unsigned char *iv, size_t iv_len)
{
    gcm->mode = mode;
    return translate(libaes_gcm_init(&gcm->stream, &gcm->key, iv, iv_len));
}

int mbedtls_gcm_update_ad(mbedtls_gcm_context *gcm, const unsigned char *aad, size_t aad_len)
{
    return translate(libaes_gcm_aad(stream_of(gcm), aad, aad_len));
}

int mbedtls_gcm_update(mbedtls_gcm_context *gcm, const unsigned char *in, size_t len,
                       unsigned char *out, size_t out_size, size_t *out_len)
{
    REQUIRE(len <= out_size, MBEDTLS_ERR_GCM_BUFFER_TOO_SMALL);
    *out_len = len;
    if (len == 0)
        return 0;
    REQUIRE_INPUT(out == in || (uintptr_t)out - (uintptr_t)in >= len);
    in = in_place_if_overlapping(in, out, len);
    return translate(gcm->mode == MBEDTLS_GCM_ENCRYPT
                         ? libaes_gcm_seal_update(stream_of(gcm), in, out, len)
                         : libaes_gcm_open_update(stream_of(gcm), in, out, len));
}

/* Unlike libaes, Mbed TLS hands out the tag in both directions, at any length from 4 bytes. */
int mbedtls_gcm_finish(mbedtls_gcm_context *gcm, unsigned char *out, size_t out_size,
                       size_t *out_len, unsigned char *tag, size_t tag_len)
{
    (void)out, (void)out_size;
    *out_len = 0;
    REQUIRE_INPUT(tag_len >= 4 && tag_len <= 16);
    libaes_block computed;
    enum phase direction = gcm->mode == MBEDTLS_GCM_ENCRYPT ? SEALING : OPENING;
    TRY(translate(libaes_gcm_conclude(stream_of(gcm), &computed, tag, 16, direction)));
    return libaes_give_tag(&computed, tag, tag_len);
}

int mbedtls_gcm_crypt_and_tag(mbedtls_gcm_context *gcm, int mode, size_t len,
                              const unsigned char *iv, size_t iv_len, const unsigned char *aad,
                              size_t aad_len, const unsigned char *in, unsigned char *out,
                              size_t tag_len, unsigned char *tag)
{
    size_t written;
    REQUIRE_INPUT(tag_len >= 4 && tag_len <= 16);
    TRY(mbedtls_gcm_starts(gcm, mode, iv, iv_len));
    TRY(mbedtls_gcm_update_ad(gcm, aad, aad_len));
    TRY(mbedtls_gcm_update(gcm, in, len, out, len, &written));
    return mbedtls_gcm_finish(gcm, NULL, 0, &written, tag, tag_len);
}

int mbedtls_gcm_auth_decrypt(mbedtls_gcm_context *gcm, size_t len, const unsigned char *iv,
                             size_t iv_len, const unsigned char *aad, size_t aad_len,
                             const unsigned char *tag, size_t tag_len, const unsigned char *in,
                             unsigned char *out)
{
    libaes_block computed;
    TRY(mbedtls_gcm_crypt_and_tag(gcm, MBEDTLS_GCM_DECRYPT, len, iv, iv_len, aad, aad_len, in, out,
                                  tag_len, computed.byte));
    int status = libaes_match_tag(&computed, tag, tag_len, out, len);
    return status == LIBAES_OK ? 0 : MBEDTLS_ERR_GCM_AUTH_FAILED;
}
