/* Every entry point of every back end's block cipher, against the cases that block_cases.py
   writes.  The arguments name the back ends to run; the default is all. */
#include <libaes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { GUARD = 0xa5 };

static const struct known_answer {
    size_t key_len;
    uint8_t key[32], plain[16], cipher[16];
} answers[] = {
#include "block_cases.h"
};

typedef int otf_function(const void *, size_t, const void *, void *);
typedef void otf128_function(const uint32_t[4], const uint32_t[4], uint32_t[4]);

static const struct build {
    const char *backend, *variant;
    int (*set_enc_key)(libaes_enc_key *, const void *, size_t);
    int (*set_dec_key)(libaes_dec_key *, const void *, size_t);
    otf_function *otf[2];
    otf128_function *otf128[2];
    void (*set_enc_key128)(libaes_enc_key_aligned128 *, const uint32_t[4]);
    void (*set_dec_key128)(libaes_dec_key_aligned128 *, const uint32_t[4]);
    void (*encrypt128)(const libaes_enc_key_aligned128 *, const uint32_t[4], uint32_t[4]);
    void (*decrypt128)(const libaes_dec_key_aligned128 *, const uint32_t[4], uint32_t[4]);
} builds[] = {
#define BUILD(name, variant, p)                                                                    \
    {name,                                                                                         \
     variant,                                                                                      \
     p##_set_enc_key,                                                                              \
     p##_set_dec_key,                                                                              \
     {p##_otf_encrypt, p##_otf_decrypt},                                                           \
     {p##_otf_encrypt_aligned128, p##_otf_decrypt_aligned128},                                     \
     p##_set_enc_key_aligned128,                                                                   \
     p##_set_dec_key_aligned128,                                                                   \
     p##_encrypt_aligned128,                                                                       \
     p##_decrypt_aligned128},
#define LIBAES_BACKEND_ROW(name, ...)                                                              \
    BUILD(#name, "speed", libaes_##name) BUILD(#name, "size", libaes_##name##_small)
#include <libaes/backends.def>
};

typedef struct {
    _Alignas(8) uint8_t bytes[48];
} buffer;

static uint8_t *place(buffer *in, unsigned offset, const uint8_t *data, size_t len)
{
    memset(in, GUARD, sizeof *in);
    return memcpy(in->bytes + offset, data, len);
}

/* Whether OUT holds EXPECTED at OFFSET, and nothing else was written. */
static bool holds(const buffer *out, unsigned offset, const uint8_t *expected)
{
    buffer wanted;
    place(&wanted, offset, expected, 16);
    return memcmp(out, &wanted, sizeof wanted) == 0;
}

/* N chooses the offsets of key, input and output, and whether the last two are one. */
static bool crypts(const struct build *build, const struct known_answer *answer, unsigned n,
                   bool decrypt, bool on_the_fly)
{
    buffer key, in, out;
    bool in_place = n % 5 == 4;
    unsigned in_offset = n & 1 ? n / 2 % 8 : 0, out_offset = in_place ? in_offset : n / 3 % 8;
    const uint8_t *raw = place(&key, n / 4 % 8, answer->key, answer->key_len);
    uint8_t *source = place(&in, in_offset, decrypt ? answer->cipher : answer->plain, 16);
    uint8_t *target = in_place ? source : place(&out, out_offset, answer->key, 0);
    libaes_enc_key enc;
    libaes_dec_key dec;
    int status;

    if (on_the_fly) {
        status = build->otf[decrypt](raw, answer->key_len, source, target);
    } else if (decrypt) {
        status = build->set_dec_key(&dec, raw, answer->key_len);
        libaes_decrypt(&dec, source, target);
    } else {
        status = build->set_enc_key(&enc, raw, answer->key_len);
        libaes_encrypt(&enc, source, target);
    }
    return status == LIBAES_OK &&
           holds(in_place ? &in : &out, out_offset, decrypt ? answer->plain : answer->cipher);
}

static bool crypts_aligned128(const struct build *build, const struct known_answer *answer)
{
    uint32_t key[4], text[4];
    libaes_enc_key_aligned128 enc;
    libaes_dec_key_aligned128 dec;
    bool right = true;

    memcpy(key, answer->key, 16);
    memcpy(text, answer->plain, 16);
    build->set_enc_key128(&enc, key);
    build->set_dec_key128(&dec, key);
    build->encrypt128(&enc, text, text);
    right &= memcmp(text, answer->cipher, 16) == 0;
    build->decrypt128(&dec, text, text);
    right &= memcmp(text, answer->plain, 16) == 0;
    build->otf128[0](key, text, text);
    right &= memcmp(text, answer->cipher, 16) == 0;
    build->otf128[1](key, text, text);
    return right && memcmp(text, answer->plain, 16) == 0;
}

static bool refuses_other_key_lengths(const struct build *build)
{
    static const size_t lengths[] = {0, 1, 8, 15, 17, 20, 31, 33, 40, 128, 256, (size_t)-16};
    static const uint32_t zeros[64];
    struct {
        libaes_enc_key enc;
        libaes_dec_key dec;
        uint32_t out[5];
    } written, untouched;
    bool right = true;

    memset(&written, GUARD, sizeof written);
    memset(&untouched, GUARD, sizeof untouched);
    for (size_t i = 0; i < 2 * sizeof lengths / sizeof *lengths; i++) {
        size_t len = lengths[i / 2];
        const uint8_t *key = (const uint8_t *)zeros + i % 2;
        right &= build->set_enc_key(&written.enc, key, len) == LIBAES_ERR_KEY_LENGTH &&
                 build->set_dec_key(&written.dec, key, len) == LIBAES_ERR_KEY_LENGTH &&
                 build->otf[0](key, len, zeros, written.out) == LIBAES_ERR_KEY_LENGTH &&
                 build->otf[1](key, len, zeros, written.out) == LIBAES_ERR_KEY_LENGTH;
    }
    return right && memcmp(&written, &untouched, sizeof written) == 0;
}

static void report(const struct build *build, const char *what, size_t key_len, bool right)
{
    printf("%s: %s %s: %s", right ? "PASS" : "FAIL", build->backend, build->variant, what);
    printf(key_len ? ", %zu-bit keys\n" : "\n", 8 * key_len);
}

static void test(const struct build *build)
{
    static const char *const names[] = {"encrypt", "decrypt", "on-the-fly encrypt",
                                        "on-the-fly decrypt", "aligned128"};
    for (size_t key_len = 16; key_len <= 32; key_len += 8) {
        for (unsigned kind = 0; kind < (key_len == 16 ? 5 : 4); kind++) {
            unsigned tried = 0, right = 0;
            for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
                if (answers[i].key_len != key_len)
                    continue;
                right += kind == 4 ? crypts_aligned128(build, &answers[i])
                                   : crypts(build, &answers[i], tried, kind & 1, kind & 2);
                tried++;
            }
            report(build, names[kind], key_len, tried > 0 && right == tried);
        }
    }
    report(build, "refuses other key lengths", 0, refuses_other_key_lengths(build));
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < sizeof builds / sizeof *builds; i++) {
        bool wanted = argc == 1;
        for (int j = 1; j < argc; j++)
            wanted |= strcmp(argv[j], builds[i].backend) == 0;
        if (wanted)
            test(&builds[i]);
    }
    return 0;
}
