/* A file encryptor with the options and the file format of `openssl enc -K`.  It reads and writes
   in pieces, so any file takes the same memory.  SPDX-License-Identifier: MIT

       enc -aes-128-cbc -K HEX [-iv HEX] [-d] [-nopad] [-in FILE] [-out FILE] */
#include <errno.h>
#include <libaes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { PIECE = 4096 };

/* Key wrap takes its whole input at once, so it is limited to one piece, as in `openssl enc`. */
typedef enum mode { ECB, CBC, CFB, CFB1, CFB8, OFB, CTR, WRAP, WRAP_PAD, MODE_COUNT } mode;

static const struct {
    const char *name;
    size_t iv_len;
} modes[MODE_COUNT] = {{"ecb", 0},  {"cbc", 16}, {"cfb", 16}, {"cfb1", 16},   {"cfb8", 16},
                       {"ofb", 16}, {"ctr", 16}, {"wrap", 8}, {"wrap-pad", 4}};

typedef struct options {
    mode mode;
    size_t key_len;
    bool decrypt, no_padding;
    const char *key, *iv, *in, *out;
} options;

typedef struct cipher {
    libaes_enc_key enc;
    libaes_dec_key dec;
    uint8_t iv[16];
    union {
        libaes_stream blocks;
        libaes_cfb128 cfb;
        libaes_ofb ofb;
        libaes_ctr ctr;
    };
} cipher;

static _Noreturn void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("enc: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

static void check(int status)
{
    if (status != LIBAES_OK)
        die("%s", libaes_strerror(status));
}

static bool is_cipher_name(const char *name, mode m, int bits)
{
    /* The full name, two other spellings of key wrap, and CBC's short name. */
    const char *forms[] = {"aes-%d-%s", m >= WRAP ? "id-aes%d-%s" : "",
                           m >= WRAP  ? "aes%d-%s"
                           : m == CBC ? "aes%d"
                                      : ""};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char known[24];
        snprintf(known, sizeof known, forms[i], bits, modes[m].name);
        if (*known && strcasecmp(name, known) == 0)
            return true;
    }
    return false;
}

static void choose_cipher(options *o, const char *name)
{
    for (o->key_len = 16; o->key_len <= 32; o->key_len += 8)
        for (o->mode = 0; o->mode < MODE_COUNT; o->mode++)
            if (is_cipher_name(name, o->mode, 8 * (int)o->key_len))
                return;
    die("unknown option or cipher -%s; the ciphers are -aes-BITS-MODE, with 128, 192 or 256 and "
        "ecb, cbc, cfb, cfb1, cfb8, ofb, ctr, wrap or wrap-pad",
        name);
}

static options parse_options(char **argv)
{
    options o = {0};
    for (const char *word; (word = *++argv);) {
        const char **value = strcmp(word, "-K") == 0     ? &o.key
                             : strcmp(word, "-iv") == 0  ? &o.iv
                             : strcmp(word, "-in") == 0  ? &o.in
                             : strcmp(word, "-out") == 0 ? &o.out
                                                         : NULL;
        if (value) {
            if (!(*value = *++argv))
                die("%s needs a value", word);
        } else if (strcmp(word, "-d") == 0 || strcmp(word, "-e") == 0)
            o.decrypt = word[1] == 'd';
        else if (strcmp(word, "-nopad") == 0)
            o.no_padding = true;
        else if (word[0] == '-')
            choose_cipher(&o, word + 1);
        else
            die("unexpected argument %s; name files with -in and -out", word);
    }
    if (!o.key_len || !o.key)
        die("usage: enc -aes-128-cbc -K HEX [-iv HEX] [-d] [-nopad] [-in FILE] [-out FILE]");
    return o;
}

/* `openssl enc` pads or cuts a value of the wrong length, which hides a mistake. */
static void parse_hex(const char *option, const char *text, uint8_t *bytes, size_t len)
{
    if (!text || strlen(text) != 2 * len || strspn(text, "0123456789abcdefABCDEF") != 2 * len)
        die("this cipher needs %s with %zu hexadecimal digits", option, 2 * len);
    for (size_t i = 0; i < len; i++)
        bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
}

static void start(cipher *c, const options *o)
{
    uint8_t key[32];
    parse_hex("-K", o->key, key, o->key_len);
    check(libaes_set_enc_key(&c->enc, key, o->key_len));
    check(libaes_set_dec_key(&c->dec, key, o->key_len));
    libaes_wipe(key, sizeof key);
    if (o->mode != ECB && (o->iv || o->mode < WRAP))
        parse_hex("-iv", o->iv, c->iv, modes[o->mode].iv_len);

    libaes_padding padding = o->no_padding ? LIBAES_NO_PADDING : LIBAES_PKCS7;
    if (o->mode == ECB)
        check(o->decrypt ? libaes_ecb_decrypt_init(&c->blocks, &c->dec, padding)
                         : libaes_ecb_encrypt_init(&c->blocks, &c->enc, padding));
    else if (o->mode == CBC)
        check(o->decrypt ? libaes_cbc_decrypt_init(&c->blocks, &c->dec, c->iv, padding)
                         : libaes_cbc_encrypt_init(&c->blocks, &c->enc, c->iv, padding));
    else if (o->mode == CFB)
        libaes_cfb128_init(&c->cfb, &c->enc, c->iv);
    else if (o->mode == OFB)
        libaes_ofb_init(&c->ofb, &c->enc, c->iv);
    else if (o->mode == CTR)
        libaes_ctr_init(&c->ctr, &c->enc, c->iv);
}

/* Works in place on *LEN bytes, and updates *LEN. */
static int update(cipher *c, const options *o, uint8_t *text, size_t size, size_t *len)
{
    const uint8_t *wrapping_iv = o->iv ? c->iv : NULL;
    switch (o->mode) {
    case CFB:
        return (o->decrypt ? libaes_cfb128_decrypt_update
                           : libaes_cfb128_encrypt_update)(&c->cfb, text, text, *len);
    case CFB1:
        return (o->decrypt ? libaes_cfb1_decrypt : libaes_cfb1_encrypt)(&c->enc, c->iv, text, text,
                                                                        *len);
    case CFB8:
        return (o->decrypt ? libaes_cfb8_decrypt : libaes_cfb8_encrypt)(&c->enc, c->iv, text, text,
                                                                        *len);
    case OFB:
        return libaes_ofb_crypt(&c->ofb, text, text, *len);
    case CTR:
        return libaes_ctr_crypt(&c->ctr, text, text, *len);
    case WRAP:
        return o->decrypt ? libaes_kw_unwrap(&c->dec, wrapping_iv, text, text, *len, size, len)
                          : libaes_kw_wrap(&c->enc, wrapping_iv, text, text, *len, size, len);
    case WRAP_PAD:
        return o->decrypt ? libaes_kwp_unwrap(&c->dec, wrapping_iv, text, text, *len, size, len)
                          : libaes_kwp_wrap(&c->enc, wrapping_iv, text, text, *len, size, len);
    default:
        return libaes_stream_update(&c->blocks, text, text, *len, size, len);
    }
}

static FILE *open_file(const char *path, const char *how, FILE *standard)
{
    FILE *file = path && strcmp(path, "-") != 0 ? fopen(path, how) : standard;
    if (!file)
        die("cannot open %s: %s", path, strerror(errno));
    return file;
}

static bool is_same_file(FILE *file, const char *path)
{
    struct stat a, b;
    return path && fstat(fileno(file), &a) == 0 && stat(path, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino && a.st_size == b.st_size;
}

static void write_all(FILE *out, const uint8_t *text, size_t len)
{
    if (fwrite(text, 1, len, out) != len)
        die("cannot write: %s", strerror(errno));
}

/* The result waits in a temporary file, so that a failure leaves the named one as it was. */
static void deliver(FILE *result, const char *path)
{
    static uint8_t piece[PIECE];
    if (fflush(result) != 0 || fseek(result, 0, SEEK_SET) != 0)
        die("cannot write a temporary file: %s", strerror(errno));
    FILE *out = open_file(path, "wb", stdout);
    for (size_t len; (len = fread(piece, 1, sizeof piece, result)) > 0;)
        write_all(out, piece, len);
    if (ferror(result) || fclose(out) != 0)
        die("cannot write %s: %s", path, strerror(errno));
    libaes_wipe(piece, sizeof piece);
}

int main(int argc, char **argv)
{
    static cipher c;
    static uint8_t text[LIBAES_UPDATE_SIZE(PIECE + 8)];
    (void)argc;
    options o = parse_options(argv);
    start(&c, &o);
    FILE *in = open_file(o.in, "rb", stdin);
    if (is_same_file(in, o.out))
        die("%s is both the input and the output", o.out);
    bool is_named = o.out && strcmp(o.out, "-") != 0;
    FILE *out = is_named ? tmpfile() : stdout;
    if (!out)
        die("cannot make a temporary file: %s", strerror(errno));

    size_t len, piece = o.mode >= WRAP && o.decrypt ? LIBAES_WRAPPED_SIZE(PIECE) : PIECE;
    while ((len = fread(text, 1, piece, in)) > 0) {
        if (o.mode >= WRAP && getc(in) != EOF)
            die("key wrap takes at most %d bytes", PIECE);
        check(update(&c, &o, text, sizeof text, &len));
        write_all(out, text, len);
    }
    if (ferror(in))
        die("cannot read: %s", strerror(errno));
    if (o.mode == ECB || o.mode == CBC) {
        check(libaes_stream_final(&c.blocks, text, sizeof text, &len));
        write_all(out, text, len);
    }
    if (is_named)
        deliver(out, o.out);
    if (fclose(out) != 0)
        die("cannot write: %s", strerror(errno));
    libaes_wipe(&c, sizeof c);
    libaes_wipe(text, sizeof text);
    return 0;
}
