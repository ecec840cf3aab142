/* The modes of <libaes/aligned128_modes.h> on every back end, against aligned128_cases.py. */
#include <libaes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST = 64, GUARD = 0xA5 };

static const struct answer {
    size_t len;
    _Alignas(4) uint8_t key[16], iv[16], next_counter[16], tag[16];
    _Alignas(4) uint8_t text[LONGEST], ctr[LONGEST], cbc[LONGEST];
} answers[] = {
#include "aligned128_cases.h"
};

static const struct build {
    const char *name;
    libaes_otf_aligned128 *otf;
    __typeof__(libaes_set_enc_key_aligned128) *set_enc_key;
    __typeof__(libaes_set_dec_key_aligned128) *set_dec_key;
    __typeof__(libaes_cbc_encrypt_aligned128) *cbc_encrypt;
    __typeof__(libaes_cbc_decrypt_aligned128) *cbc_decrypt;
} builds[] = {
#define BUILD(p)                                                                                   \
    {#p,                                                                                           \
     p##_otf_encrypt_aligned128,                                                                   \
     p##_set_enc_key_aligned128,                                                                   \
     p##_set_dec_key_aligned128,                                                                   \
     p##_cbc_encrypt_aligned128,                                                                   \
     p##_cbc_decrypt_aligned128},
#define LIBAES_BACKEND_ROW(name, ...) BUILD(libaes_##name) BUILD(libaes_##name##_small)
#include <libaes/backends.def>
};

#define WORDS(bytes) ((const uint32_t *)(bytes))

/* The output, with room for an offset and a guard. */
static uint32_t out[LONGEST / 4 + 2], iv[4];

/* Readies a call, and returns its input, which is in place for a message of odd length. */
static const void *prepare(const struct answer *a, const uint8_t *in, size_t len, size_t offset)
{
    memset(out, GUARD, sizeof out);
    memcpy(iv, a->iv, 16);
    return a->len % 2 ? memcpy((uint8_t *)out + offset, in, len) : in;
}

static bool gave(const uint8_t *expected, size_t len, size_t offset, const uint8_t *next_iv)
{
    uint8_t wanted[sizeof out];
    memcpy((uint8_t *)memset(wanted, GUARD, sizeof wanted) + offset, expected, len);
    return memcmp(out, wanted, sizeof out) == 0 && memcmp(iv, next_iv, 16) == 0;
}

static bool ctr(const struct build *b, const struct answer *a)
{
    size_t offset = a->len / 2 % 4;
    const void *in = prepare(a, a->text, a->len, offset);
    if (b)
        libaes_ctr_encrypt_aligned128_with(WORDS(a->key), iv, in, (uint8_t *)out + offset, a->len,
                                           b->otf);
    else
        libaes_ctr_encrypt_aligned128(WORDS(a->key), iv, in, (uint8_t *)out + offset, a->len);
    return gave(a->ctr, a->len, offset, a->next_counter);
}

static bool cbc(const struct build *b, const struct answer *a)
{
    size_t blocks = a->len / 16, len = 16 * blocks;
    const uint8_t *next_iv = blocks > 0 ? a->cbc + len - 16 : a->iv;
    libaes_enc_key_aligned128 enc;
    libaes_dec_key_aligned128 dec;
    (b ? b->set_enc_key : libaes_set_enc_key_aligned128)(&enc, WORDS(a->key));
    (b ? b->set_dec_key : libaes_set_dec_key_aligned128)(&dec, WORDS(a->key));
    (b ? b->cbc_encrypt : libaes_cbc_encrypt_aligned128)(&enc, iv, prepare(a, a->text, len, 0), out,
                                                         blocks);
    bool encrypts = gave(a->cbc, len, 0, next_iv);
    (b ? b->cbc_decrypt : libaes_cbc_decrypt_aligned128)(&dec, iv, prepare(a, a->cbc, len, 0), out,
                                                         blocks);
    return encrypts && gave(a->text, len, 0, next_iv);
}

static int verify(const struct build *b, const struct answer *a, const uint32_t tag[4])
{
    return b ? libaes_cmac_verify_aligned128_with(WORDS(a->key), a->text, a->len, tag, b->otf)
             : libaes_cmac_verify_aligned128(WORDS(a->key), a->text, a->len, tag);
}

static bool cmac(const struct build *b, const struct answer *a)
{
    uint32_t forged[4];
    memcpy(forged, a->tag, 16);
    ((uint8_t *)forged)[a->len % 16] ^= (uint8_t)(1 << a->len % 8);
    return verify(b, a, WORDS(a->tag)) == LIBAES_OK && verify(b, a, forged) == LIBAES_ERR_AUTH;
}

/* A null build is the default. */
static void check(const struct build *b, const char *what,
                  bool passes(const struct build *, const struct answer *))
{
    size_t right = 0, count = sizeof answers / sizeof *answers;
    for (size_t i = 0; i < count; i++)
        right += passes(b, &answers[i]);
    printf("%s: %s, %s\n", right == count ? "PASS" : "FAIL", b ? b->name : "default", what);
}

int main(void)
{
    size_t count = sizeof builds / sizeof *builds;
    for (size_t i = 0; i <= count; i++) {
        const struct build *b = i < count ? &builds[i] : NULL;
        check(b, "CTR", ctr);
        check(b, "CBC", cbc);
        check(b, "CMAC", cmac);
    }
    return 0;
}
