/* Usage: secrets HASH BACKEND...
   Makes every call on a key, AAD and message from standard input, for `aes-ise leak` to watch, and
   scrubs after each.  It fails unless each call ends as it should. */
#include "job.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    _Alignas(4) uint8_t key[68], aad[24], text[168];
} secret;

static _Alignas(4) uint8_t iv[16], sealed[192], opened[192], tag[16];
static int faults;

static bool is(const mode *m, const char *prefix)
{
    return strncmp(m->name, prefix, strlen(prefix)) == 0;
}

/* Each offset from 0 to 2 has a key size of its own. */
static size_t key_len_of(const mode *m, size_t offset)
{
    size_t len = offset == 0 ? 16 : offset == 1 || is(m, "xts") || is(m, "gcm_siv") ? 32 : 24;
    return is(m, "xts") || is(m, "siv") ? 2 * len : len;
}

static job describe(const mode *m, const backend *b, const hashes *h, size_t offset)
{
    size_t len = m->traits & MAC_ONLY             ? 0
                 : is(m, "cfb8") || is(m, "cfb1") ? (is(m, "cfb128") ? 37 : 2)
                 : is(m, "kwp")                   ? 11
                 : is(m, "kw")                    ? 16
                 : is(m, "gcm")                   ? 165
                 : (is(m, "ecb") || is(m, "cbc")) && m->variant == LIBAES_NO_PADDING ? 80
                                                                                     : 85;
    /* GCM hashes an IV of any length but 12, which makes its counter secret. */
    size_t iv_len = m->traits & WRAPS ? 0 : offset > 0 && !is(m, "gcm_siv") ? 13 : 12;
    return (job){.backend = b,
                 .hashes = h,
                 .variant = m->variant,
                 .key = secret.key + offset,
                 .key_len = key_len_of(m, offset),
                 .iv = iv,
                 .iv_len = iv_len,
                 .aad = secret.aad + offset,
                 .aad_len = is(m, "siv_vector") ? 0 : 21,
                 .in = secret.text + offset,
                 .len = len,
                 .out = sealed + offset,
                 .out_size = 176,
                 .out_len = len,
                 .bits = 8 * len - (m->traits & COUNTS_BITS ? 3 : 0),
                 .tag = tag,
                 .tag_len = 16,
                 .cuts = {len / 8, len / 2},
                 .aad_cut = 5};
}

/* A job keeps its key and its context in frames of its own, above those of libaes. */
static void scrub(void)
{
    enum { JOB_FRAMES = 1536 };
    libaes_scrub_stack(libaes_stack_bytes() + JOB_FRAMES);
}

/* libaes leaves it to the caller to make the verdict on padding public. */
static void expect(int status, form *f, job *j)
{
    memset(iv, 7, sizeof iv);
    int result = f(j);
    faults |= (j->variant == LIBAES_PKCS7 ? (int)libaes_public_value(result) : result) ^ status;
    scrub();
}

static void round_trip(const mode *m, form *f, job j)
{
    expect(LIBAES_OK, f, &j);
    j.decrypt = true;
    j.in = j.out;
    j.out = opened + (j.in - sealed);
    j.len = j.out_len;
    job again = j;
    expect(LIBAES_OK, f, &j);
    if (m->traits & AUTHENTICATES) {
        /* Which byte is wrong is a secret too. */
        uint8_t *victim = m->traits & WRAPS ? sealed + (j.in - sealed) : tag;
        for (size_t i = 0; i < 16; i++)
            victim[i] ^= (uint8_t)(((i ^ (secret.text[0] & 15)) - 1) >> 8 & 1);
        expect(LIBAES_ERR_AUTH, f, &again);
    }
}

/* The secret chooses padding of any length, or bad padding.  Zeros give bad, and ones good. */
static void unpad(const backend *b, const hashes *h)
{
    job j = describe(find_mode("cbc"), b, h, 0);
    /* newlib's memset branches on the byte. */
    for (size_t i = j.len - 16; i < j.len; i++)
        secret.text[i] = secret.aad[0] & 15;
    expect(LIBAES_OK, find_mode("cbc")->one_shot, &j);
    j.decrypt = true;
    j.variant = LIBAES_PKCS7;
    j.in = sealed;
    j.out = opened;
    find_mode("cbc_pkcs7")->one_shot(&j);
    find_mode("cbc_pkcs7")->stream(&j);
}

static void single_blocks(const backend *b)
{
    static libaes_enc_key enc;
    static libaes_dec_key dec;
    for (size_t turn = 0; turn < 6; turn++) {
        size_t offset = turn % 2, len = 16 + turn / 2 * 8;
        const uint8_t *key = secret.key + offset;
        uint8_t *text = secret.text + offset;
        faults |= b->enc(&enc, key, len) | b->dec(&dec, key, len);
        libaes_encrypt(&enc, text, text);
        libaes_decrypt(&dec, text, text);
        faults |= b->counter(&enc, key, len);
        libaes_encrypt(&enc, text, text);
        faults |= libaes_ctr_encrypt(&enc, memset(iv, 7, sizeof iv), text, text, 85);
        faults |= b->any_otf(key, len, text, text) | b->any_otf_dec(key, len, text, text);
        libaes_scrub();
    }
}

static void aligned128(const backend *b)
{
    static libaes_enc_key_aligned128 enc;
    static libaes_dec_key_aligned128 dec;
    static uint32_t key[4], text[12], chain[4], counter[4];
    memcpy(key, secret.key, sizeof key);
    memcpy(text, secret.text, sizeof text);
    b->enc128(&enc, key);
    b->dec128(&dec, key);
    b->encrypt128(&enc, text, text);
    b->decrypt128(&dec, text, text);
    b->otf(key, text, text);
    b->otf_dec(key, text, text);
    b->cbc_encrypt128(&enc, chain, text, text, 3);
    b->cbc_decrypt128(&dec, chain, text, text, 3);
    libaes_ctr_encrypt_aligned128_with(key, counter, secret.text, sealed, 21, b->otf);
    faults |=
        libaes_cmac_verify_aligned128_with(key, secret.text, 21, text, b->otf) ^ LIBAES_ERR_AUTH;
    libaes_scrub();
}

static void every_call(const backend *b, const hashes *h)
{
    const mode *tables[] = {plain_modes, authenticated_modes};
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const mode *m = tables[i]; m->name; m++) {
            round_trip(m, m->one_shot, describe(m, b, h, 0));
            round_trip(m, m->stream ? m->stream : m->one_shot, describe(m, b, h, 1));
            round_trip(m, m->one_shot, describe(m, b, h, 2));
        }
    unpad(b, h);
    single_blocks(b);
    aligned128(b);
}

int main(int argc, char **argv)
{
    if (argc < 3 || read(0, &secret, sizeof secret) != sizeof secret)
        return 2;
    const hashes *h = all_hashes;
    while (strcmp(h->name, argv[1]) != 0)
        h++;
    secret.key[2] ^= 1; /* XTS refuses equal halves */
    for (int i = 2; i < argc; i++)
        every_call(find_backend(argv[i]), h);
    return faults != 0;
}
