/* Mbed TLS's GCM module on libaes.  SPDX-License-Identifier: MIT */
#define MBEDTLS_ALLOW_PRIVATE_ACCESS
#include <mbedtls/gcm.h>

#include "status.h"
#include <libaes/bulk.h>
#include <mbedtls/platform.h>
#include <string.h>

#define REQUIRE_INPUT(condition) REQUIRE(condition, MBEDTLS_ERR_GCM_BAD_INPUT)

static int translate(int status)
{
    return status == LIBAES_OK ? 0 : MBEDTLS_ERR_GCM_BAD_INPUT;
}

#ifdef MBEDTLS_CIPHER_C
/* ARIA and Camellia get libaes's GCM and GHASH too. */
static void encrypt_with_other_cipher(void *cipher, const void *in, void *out)
{
    size_t written;
    mbedtls_cipher_update(cipher, in, 16, out, &written);
}

static int set_other_key(mbedtls_gcm_context *gcm, mbedtls_cipher_id_t id, const unsigned char *key,
                         int bits)
{
    const mbedtls_cipher_info_t *info = mbedtls_cipher_info_from_values(id, bits, MBEDTLS_MODE_ECB);
    REQUIRE_INPUT(info && mbedtls_cipher_info_get_block_size(info) == 16);
    mbedtls_cipher_context_t *cipher = gcm->other_cipher = mbedtls_calloc(1, sizeof *cipher);
    REQUIRE(cipher, MBEDTLS_ERR_CIPHER_ALLOC_FAILED);
    mbedtls_cipher_init(cipher);
    TRY(mbedtls_cipher_setup(cipher, info));
    TRY(mbedtls_cipher_setkey(cipher, key, bits, MBEDTLS_ENCRYPT));
    return translate(libaes_gcm_set_other_cipher(&gcm->key, encrypt_with_other_cipher, cipher,
                                                 libaes_port_choice.ghash));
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
    if (gcm->other_cipher) {
        mbedtls_cipher_free(gcm->other_cipher);
        mbedtls_free(gcm->other_cipher);
    }
#endif
    libaes_wipe(gcm, sizeof *gcm);
}

int mbedtls_gcm_setkey(mbedtls_gcm_context *gcm, mbedtls_cipher_id_t id, const unsigned char *key,
                       unsigned bits)
{
    REQUIRE_INPUT(bits == 128 || bits == 192 || bits == 256);
    mbedtls_gcm_free(gcm);
#ifdef MBEDTLS_CIPHER_C
    if (id != MBEDTLS_CIPHER_ID_AES)
        return set_other_key(gcm, id, key, (int)bits);
#endif
    REQUIRE_INPUT(id == MBEDTLS_CIPHER_ID_AES);
    return translate(libaes_gcm_set_key_with(
        &gcm->key, key, bits / 8, libaes_port_choice.set_enc_key, libaes_port_choice.ghash));
}

/* Mbed TLS allows a context to be moved between calls. */
static libaes_gcm *stream_of(mbedtls_gcm_context *gcm)
{
    libaes_gcm_key_moved(&gcm->stream, &gcm->key);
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

static int update(mbedtls_gcm_context *gcm, const unsigned char *in, unsigned char *out, size_t len)
{
    return gcm->mode == MBEDTLS_GCM_ENCRYPT ? libaes_gcm_seal_update(stream_of(gcm), in, out, len)
                                            : libaes_gcm_open_update(stream_of(gcm), in, out, len);
}

int mbedtls_gcm_update(mbedtls_gcm_context *gcm, const unsigned char *in, size_t len,
                       unsigned char *out, size_t out_size, size_t *out_len)
{
    REQUIRE(len <= out_size, MBEDTLS_ERR_GCM_BUFFER_TOO_SMALL);
    *out_len = len;
    if (len == 0)
        return 0;
    REQUIRE_INPUT(out == in || (uintptr_t)out - (uintptr_t)in >= len);
    /* Output may trail input.  libaes checks that last, so the data moves only for a good call. */
    int status = update(gcm, in, out, len);
    if (status == LIBAES_ERR_OVERLAP)
        status = update(gcm, memmove(out, in, len), out, len);
    return translate(status);
}

/* Unlike libaes, Mbed TLS hands out the tag in both directions, at any length from 4 bytes. */
int mbedtls_gcm_finish(mbedtls_gcm_context *gcm, unsigned char *out, size_t out_size,
                       size_t *out_len, unsigned char *tag, size_t tag_len)
{
    (void)out, (void)out_size;
    *out_len = 0;
    REQUIRE_INPUT(tag && tag_len >= 4 && tag_len <= 16);
    _Alignas(uint32_t) uint8_t whole[16];
    TRY(translate(libaes_gcm_tag_final(stream_of(gcm), whole)));
    memcpy(tag, whole, tag_len);
    libaes_wipe(whole, sizeof whole);
    return 0;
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
    uint8_t computed[16];
    TRY(mbedtls_gcm_crypt_and_tag(gcm, MBEDTLS_GCM_DECRYPT, len, iv, iv_len, aad, aad_len, in, out,
                                  tag_len, computed));
    int same = libaes_equal(computed, tag, tag_len);
    libaes_wipe(computed, sizeof computed);
    if (same)
        return 0;
    libaes_wipe(out, len);
    return MBEDTLS_ERR_GCM_AUTH_FAILED;
}
