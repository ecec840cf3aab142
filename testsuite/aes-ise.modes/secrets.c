/* Usage: secrets BACKEND HASH
   Runs every mode on a key, AAD and message from standard input, for `aes-ise leak` to watch.
   It fails unless each call ends as it should. */
#include "job.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    _Alignas(4) uint8_t key[64], aad[24], text[168];
} secret;

static _Alignas(4) uint8_t iv[16], sealed[192], opened[192], tag[16];
static int faults;

static bool is(const mode *m, const char *prefix)
{
    return strncmp(m->name, prefix, strlen(prefix)) == 0;
}

static job describe(const mode *m, const backend *b, const hashes *h, size_t offset)
{
    bool two_keys = is(m, "xts") || is(m, "siv");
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
                 .key_len = two_keys || offset > 0 ? 32 : 16,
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

static void expect(int status, form *f, job *j)
{
    memset(iv, 7, sizeof iv);
    faults |= f(j) ^ status;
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

static void boot(const backend *b)
{
    uint32_t key[4], counter[4] = {0}, wrong_tag[4];
    memcpy(key, secret.key, 16);
    memcpy(wrong_tag, secret.aad, 16);
    libaes_ctr_encrypt_aligned128_with(key, counter, secret.text, sealed, 21, b->otf);
    faults |= libaes_cmac_verify_aligned128_with(key, secret.text, 21, wrong_tag, b->otf) ^
              LIBAES_ERR_AUTH;
}

int main(int argc, char **argv)
{
    if (argc != 3 || read(0, &secret, sizeof secret) != sizeof secret)
        return 2;
    const backend *b = find_backend(argv[1]);
    const hashes *h = all_hashes;
    while (strcmp(h->name, argv[2]) != 0)
        h++;
    secret.key[2] ^= 1; /* XTS refuses equal halves */
    const mode *tables[] = {plain_modes, authenticated_modes};
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const mode *m = tables[i]; m->name; m++) {
            round_trip(m, m->one_shot, describe(m, b, h, 0));
            round_trip(m, m->stream ? m->stream : m->one_shot, describe(m, b, h, 1));
        }
    unpad(b, h);
    boot(b);
    return faults != 0;
}
