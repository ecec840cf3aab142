/* Usage: answers CASES BACKEND...
   Runs each case that cases.py wrote in both directions and in every form of its mode, with buffers
   at seeded addresses and guard bytes around them. */
#include "job.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The sanitizer also sees reads, if a buffer ends where its allocation does. */
#ifdef __SANITIZE_ADDRESS__
enum { GUARD_BYTES = 0 };
#else
enum { GUARD_BYTES = 20 };
#endif
enum { FILLER = 0xA5, RANDOM = -1 };

typedef struct field {
    const uint8_t *bytes;
    size_t len;
} field;

typedef struct test_case {
    const mode *mode;
    size_t bits;
    bool exhaustive;
    field key, iv, aad, plain, cipher, tag;
} test_case;

/* How a run lays out and cuts its buffers.  RANDOM leaves a choice to the seed. */
typedef struct layout {
    int in_offset, out_offset, in_place, cut;
    bool forged;
} layout;

typedef struct buffer {
    uint8_t *start, *data;
    size_t size;
} buffer;

static uint32_t seed = 1;

static size_t below(size_t limit)
{
    seed = seed * 1664525 + 1013904223;
    return (seed >> 8) % limit;
}

static size_t choose(int given, size_t limit)
{
    return given == RANDOM ? below(limit) : (size_t)given;
}

/* Aligned data has paths of its own, so it gets more than its share. */
static size_t choose_offset(int given)
{
    return given == RANDOM && below(3) == 0 ? 0 : choose(given, 8);
}

static buffer place(field content, size_t size, int offset)
{
    size_t before = 8 + choose_offset(offset);
    uint8_t *start =
        memset(malloc(before + size + GUARD_BYTES), FILLER, before + size + GUARD_BYTES);
    if (content.len > 0)
        memcpy(start + before, content.bytes, content.len);
    return (buffer){start, start + before, size};
}

static bool all_are(const uint8_t *bytes, size_t len, uint8_t value)
{
    while (len > 0 && bytes[len - 1] == value)
        len--;
    return len == 0;
}

static bool release(buffer b)
{
    bool intact = all_are(b.start, (size_t)(b.data - b.start), FILLER) &&
                  all_are(b.data + b.size, GUARD_BYTES, FILLER);
    free(b.start);
    return intact;
}

static uint8_t *null_if_empty(buffer b)
{
    return b.size > 0 ? b.data : NULL;
}

/* SPARE selects the bits of the last byte that must still be those of LAST_BEFORE. */
static bool matches(const uint8_t *out, field expected, uint8_t spare, uint8_t last_before)
{
    size_t last = expected.len - 1;
    return expected.len == 0 ||
           (memcmp(out, expected.bytes, last) == 0 &&
            out[last] == ((expected.bytes[last] & ~spare) | (last_before & spare)));
}

/* Returns what went wrong, or null. */
static const char *run(const test_case *c, const backend *b, form *f, bool decrypt, layout l)
{
    field source = decrypt ? c->cipher : c->plain, expected = decrypt ? c->plain : c->cipher;
    int traits = c->mode->traits;
    size_t room = !decrypt                   ? expected.len
                  : traits & NEEDS_FULL_ROOM ? source.len
                  : traits & WRAPS           ? source.len - 8
                                             : expected.len;
    bool in_place = choose(l.in_place, 2);
    buffer key = place(c->key, c->key.len, RANDOM), iv = place(c->iv, c->iv.len, RANDOM);
    buffer aad = place(c->aad, c->aad.len, l.in_offset);
    buffer tag = place(decrypt ? c->tag : (field){0}, c->tag.len, RANDOM);
    buffer in = place(source, in_place && room > source.len ? room : source.len, l.in_offset);
    buffer separate = place((field){0}, room, l.out_offset), out = in_place ? in : separate;

    /* A key that was set for CTR has to serve every mode. */
    backend setters = *b;
    if (below(4) == 0)
        setters.enc = b->counter;
    job j = {.backend = &setters,
             .hashes = &all_hashes[below(HASH_COUNT)],
             .variant = c->mode->variant,
             .decrypt = decrypt,
             .key = key.data,
             .key_len = key.size,
             .iv = null_if_empty(iv),
             .iv_len = iv.size,
             .aad = null_if_empty(aad),
             .aad_len = aad.size,
             .in = null_if_empty(in),
             .len = source.len,
             .out = null_if_empty(out),
             .out_size = room,
             .out_len = source.len,
             .bits = traits & COUNTS_BITS ? c->bits : 8 * source.len,
             .tag = tag.data,
             .tag_len = tag.size,
             .each_piece_in_place = below(3) == 0};
    j.cuts[0] = choose(l.cut, j.len + 1) % (j.len + 1);
    j.cuts[1] = j.cuts[0] + below(j.len - j.cuts[0] + 1);
    j.aad_cut = choose(l.cut, j.aad_len + 1) % (j.aad_len + 1);
    if (l.forged) {
        /* A short tag could match a changed ciphertext by chance. */
        buffer victim = traits & WRAPS || (tag.size >= 8 && j.len > 0 && below(2)) ? in : tag;
        victim.data[below(victim.size)] ^= (uint8_t)(1 << below(8));
    }

    uint8_t spare = j.bits % 8 ? 0xFF >> j.bits % 8 : 0, last_before = spare ? j.out[room - 1] : 0;
    int status = f(&j);
    const char *fault = NULL;
    if (status != (l.forged ? LIBAES_ERR_AUTH : LIBAES_OK))
        fault = libaes_strerror(status);
    else if (l.forged)
        fault = f != c->mode->one_shot || all_are(out.data, room, 0) ? NULL : "plaintext is left";
    else if (j.out_len != expected.len || !matches(out.data, expected, spare, last_before))
        fault = "wrong output";
    else if (memcmp(tag.data, c->tag.bytes, tag.size) != 0)
        fault = "wrong tag";
    else if (!in_place && memcmp(in.data, source.bytes, source.len) != 0)
        fault = "the input has changed";

    buffer all[] = {key, iv, aad, tag, in, separate};
    for (size_t i = 0; i < COUNT(all); i++)
        if (!release(all[i]))
            fault = "a write outside a buffer";
    return fault;
}

static const char *check_form(const test_case *c, const backend *b, form *f, bool decrypt)
{
    const char *fault = run(c, b, f, decrypt, (layout){RANDOM, RANDOM, RANDOM, RANDOM, false});
    if (!fault && decrypt && c->mode->traits & AUTHENTICATES)
        fault = run(c, b, f, true, (layout){RANDOM, RANDOM, RANDOM, RANDOM, true});
    if (!c->exhaustive)
        return fault;
    for (int i = 0; !fault && i < 8 * 9; i++)
        fault = run(c, b, f, decrypt, (layout){i % 8, i / 8 % 8, i >= 64, RANDOM, false});
    size_t longest = c->cipher.len > c->aad.len ? c->cipher.len : c->aad.len;
    for (int cut = 0; !fault && f != c->mode->one_shot && cut <= (int)longest; cut++)
        fault = run(c, b, f, decrypt, (layout){RANDOM, RANDOM, RANDOM, cut, false});
    return fault;
}

static bool check_case(const test_case *c, const backend *b)
{
    form *forms[] = {c->mode->one_shot, c->mode->stream, c->mode->chained};
    const char *names[] = {"one-shot", "stream", "chained"};
    for (size_t i = 0; i < 2 * COUNT(forms); i++) {
        const char *fault = forms[i / 2] ? check_form(c, b, forms[i / 2], i % 2) : NULL;
        if (fault) {
            printf("%s, %s %scryption: %s (key %zu, IV %zu, AAD %zu, text %zu, tag %zu bytes)\n",
                   c->mode->name, names[i / 2], i % 2 ? "de" : "en", fault, c->key.len, c->iv.len,
                   c->aad.len, c->plain.len, c->tag.len);
            return false;
        }
    }
    return true;
}

static size_t read_number(const uint8_t **p)
{
    size_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | *(*p)++;
    return number;
}

static field read_field(const uint8_t **p)
{
    size_t len = read_number(p);
    *p += len;
    return (field){*p - len, len};
}

static test_case read_case(const uint8_t **p)
{
    test_case c;
    c.mode = find_mode((const char *)read_field(p).bytes);
    c.bits = read_number(p);
    c.exhaustive = read_number(p);
    field *fields[] = {&c.key, &c.iv, &c.aad, &c.plain, &c.cipher, &c.tag};
    for (size_t i = 0; i < COUNT(fields); i++)
        *fields[i] = read_field(p);
    return c;
}

int main(int argc, char **argv)
{
    static uint8_t cases[8 << 20];
    FILE *file = argc > 2 ? fopen(argv[1], "rb") : NULL;
    const uint8_t *end = cases + (file ? fread(cases, 1, sizeof cases, file) : 0);
    if (end == cases || !feof(file)) {
        puts("FAIL: cannot read the cases");
        return 1;
    }
    fclose(file);
    for (int i = 2; i < argc; i++) {
        const backend *b = find_backend(argv[i]);
        size_t count = 0, failures = 0;
        for (const uint8_t *p = cases; p < end && failures < 10; count++) {
            test_case c = read_case(&p);
            failures += !check_case(&c, b);
        }
        printf("%s: %s, %zu cases\n", failures ? "FAIL" : "PASS", b->name, count);
    }
    return 0;
}
