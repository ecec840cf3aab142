/* Runs liblegacy-ciphers on request.  Each line of input is

       CIPHER_BACKEND DIRECTION MODE OFFSETS KEY IV DATA

   MODE is block, aligned (a block, under a key set from words), ecb or cbc.  OFFSETS is four
   digits that misalign the key, IV, input and output; an output offset of = means in place.  KEY,
   IV and DATA are an x and hexadecimal digits.  Each line of output is

       STATUS IV OUTPUT UNIT

   Every buffer starts out as a5.  OUTPUT has the 8 bytes on either side too, and is the expanded
   key if that was refused.  UNIT tells whether desf still holds a key. */
#include <aes_ise.h>
#include <legacy_ciphers.h>
#include <stdio.h>
#include <string.h>

#define MARGIN 8
#define LONGEST 1024

typedef struct {
    const char *mode;
    uint8_t *key, *iv, *in, *out;
    size_t key_len, len;
} request;

static void print_hex(const void *bytes, size_t len)
{
    printf(" x");
    for (size_t i = 0; i < len; i++)
        printf("%02x", ((const uint8_t *)bytes)[i]);
}

static size_t read_hex(uint8_t *bytes, const char *text)
{
    size_t len = strlen(text) / 2;

    for (size_t i = 0; i < 2 * len; i++) {
        char digit = text[1 + i];
        bytes[i / 2] = (uint8_t)(bytes[i / 2] << 4 | (digit <= '9' ? digit - '0' : digit - 87));
    }
    return len;
}

static void print_result(int status, const request *r, const void *output, size_t len)
{
    printf("%d", status);
    print_hex(r->iv, LEGACY_BLOCK_SIZE);
    print_hex(output, len);
}

#define DEFINE_DIRECTION(prefix, enc, encrypt)                                                     \
    static void run_##prefix##_##enc(const request *r)                                             \
    {                                                                                              \
        legacy_##prefix##_##enc##_key key;                                                         \
        int status = LEGACY_OK;                                                                    \
                                                                                                   \
        memset(&key, 0xa5, sizeof key);                                                            \
        if (!strcmp(r->mode, "aligned"))                                                           \
            legacy_##prefix##_set_##enc##_key_aligned(&key, (const void *)r->key);                 \
        else                                                                                       \
            status = legacy_##prefix##_set_##enc##_key(&key, r->key, r->key_len);                  \
        if (status != LEGACY_OK) {                                                                 \
            print_result(status, r, &key, sizeof key);                                             \
            return;                                                                                \
        }                                                                                          \
        if (!strcmp(r->mode, "ecb"))                                                               \
            status = legacy_##prefix##_ecb_##encrypt(&key, r->len ? r->in : NULL, r->out, r->len); \
        else if (!strcmp(r->mode, "cbc"))                                                          \
            status = legacy_##prefix##_cbc_##encrypt(&key, r->iv, r->len ? r->in : NULL, r->out,   \
                                                     r->len);                                      \
        else                                                                                       \
            legacy_##prefix##_##encrypt(&key, r->in, r->out);                                      \
        print_result(status, r, r->out - MARGIN, r->len + 2 * MARGIN);                             \
    }
#define DEFINE(cipher, backend, ...)                                                               \
    DEFINE_DIRECTION(cipher##_##backend, enc, encrypt)                                             \
    DEFINE_DIRECTION(cipher##_##backend, dec, decrypt)
LEGACY_BACKENDS(DEFINE)

#define ROW(cipher, backend, units, constant_time, stateful, bytes)                                \
    {#cipher "_" #backend, stateful, run_##cipher##_##backend##_enc,                               \
     run_##cipher##_##backend##_dec},
static const struct {
    const char *name;
    int stateful;
    void (*encrypt)(const request *), (*decrypt)(const request *);
} backends[] = {LEGACY_BACKENDS(ROW)};

/* Leaves the unit in the middle of another key's rounds. */
static void disturb_unit(void)
{
    aes_ise_deskey(0x01234567, 0x89abcdef, AES_ISE_DECRYPT);
    aes_ise_desf(0, 0);
}

static uint32_t sixteen_rounds(void)
{
    uint32_t x = 1;

    for (unsigned round = 0; round < 16; round++)
        x = aes_ise_desf(round, x);
    return x;
}

static int unit_holds_key(void)
{
    uint32_t as_left = sixteen_rounds();

    aes_ise_deskey(0, 0, 0);
    return as_left != sixteen_rounds();
}

int main(void)
{
    static _Alignas(8) uint8_t buffers[4][LONGEST + 3 * MARGIN];
    static char line[4 * LONGEST], data[2 * LONGEST + 2];
    char name[32], direction[4], mode[8], offsets[5], key[80], iv[18];

    while (fgets(line, sizeof line, stdin)) {
        uint8_t *at[4];

        if (sscanf(line, "%31s %3s %7s %4s %79s %17s %2049s", name, direction, mode, offsets, key,
                   iv, data) != 7)
            return 2;
        memset(buffers, 0xa5, sizeof buffers);
        for (unsigned i = 0; i < 4; i++)
            at[i] = offsets[i] == '=' ? at[2] : buffers[i] + MARGIN + (offsets[i] - '0');

        request r = {mode, at[0], at[1], at[2], at[3], read_hex(at[0], key), read_hex(at[2], data)};
        read_hex(r.iv, iv);
        for (size_t i = 0; i < sizeof backends / sizeof *backends; i++) {
            if (strcmp(name, backends[i].name))
                continue;
            if (backends[i].stateful)
                disturb_unit();
            (strcmp(direction, "enc") ? backends[i].decrypt : backends[i].encrypt)(&r);
            puts(backends[i].stateful && unit_holds_key() ? " keyed" : " clear");
        }
    }
    return 0;
}
