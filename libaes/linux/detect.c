/* The back end and the hash called `detected`: see <libaes/detect.h>.
   SPDX-License-Identifier: MIT */
#define _GNU_SOURCE
#include "trial.h"

#include <aes_ise/units.h>
#include <errno.h>
#include <libaes.h>
#include <libaes/detect.h>
#include <pthread.h>
#include <stdlib.h>

/* What <libaes/by_name.h> declares for a back end: X(BACKEND, TYPE, NAME, PARAMETERS, ARGUMENTS) */
/* clang-format off */
#define IN_BOTH_BUILDS(X, b, build, enc, encrypt) \
    X(b, int, build##set_##enc##_key, (libaes_##enc##_key *k, const void *key, size_t n), (k, key, n)) \
    X(b, int, build##otf_##encrypt, (const void *key, size_t n, const void *in, void *out), \
      (key, n, in, out)) \
    X(b, void, build##set_##enc##_key_aligned128, \
      (libaes_##enc##_key_aligned128 *k, const uint32_t key[4]), (k, key)) \
    X(b, void, build##encrypt##_aligned128, \
      (const libaes_##enc##_key_aligned128 *k, const uint32_t in[4], uint32_t out[4]), (k, in, out)) \
    X(b, void, build##cbc_##encrypt##_aligned128, (const libaes_##enc##_key_aligned128 *k, \
      uint32_t iv[4], const uint32_t *in, uint32_t *out, size_t n), (k, iv, in, out, n)) \
    X(b, void, build##otf_##encrypt##_aligned128, \
      (const uint32_t key[4], const uint32_t in[4], uint32_t out[4]), (key, in, out))
#define IN_BOTH_DIRECTIONS(X, b, enc, encrypt) \
    IN_BOTH_BUILDS(X, b, , enc, encrypt) IN_BOTH_BUILDS(X, b, small_, enc, encrypt) \
    X(b, int, aes128_set_##enc##_key, (libaes_##enc##_key *k, const void *key), (k, key)) \
    X(b, int, aes192_set_##enc##_key, (libaes_##enc##_key *k, const void *key), (k, key)) \
    X(b, int, aes256_set_##enc##_key, (libaes_##enc##_key *k, const void *key), (k, key))
#define EACH_FUNCTION(X, b) \
    IN_BOTH_DIRECTIONS(X, b, enc, encrypt) IN_BOTH_DIRECTIONS(X, b, dec, decrypt) \
    X(b, int, set_counter_key, (libaes_enc_key *k, const void *key, size_t n), (k, key, n))
/* clang-format on */

/* On another CPU every trial would pass, and emulation is not constant-time. */
#ifdef AES_ISE_EMULATE
#define IS_EMULATED true
#else
#define IS_EMULATED false
#endif

typedef struct candidate {
    const char *name, *units;
} candidate;

/* candidates.def has those that may be a default, best first.  The last of each needs no unit. */
static const struct backend {
    candidate is;
#define AS_MEMBER(b, type, name, parameters, arguments) type(*name) parameters;
    EACH_FUNCTION(AS_MEMBER, )
} backends[] = {
#define AS_VALUE(b, type, name, ...) libaes_##b##_##name,
#define BACKEND(name, units) {{#name, units}, EACH_FUNCTION(AS_VALUE, name)},
#define GHASH(...)
#include "candidates.def"
};

static const struct hash {
    candidate is;
    const libaes_ghash_impl *ghash, *polyval;
} hashes[] = {
#undef BACKEND
#undef GHASH
#define BACKEND(...)
#define GHASH(name, units) {{#name, units}, &libaes_ghash_##name, &libaes_polyval_##name},
#include "candidates.def"
};

/* A CPU may have other instructions at these opcodes, so a trial looks at the answer too.  This is
   the example of FIPS 197, C.1. */
static bool backend_works(const void *subject)
{
    static const char key[] = "\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17";
    static const char plain[] = "\x00\x11\x22\x33\x44\x55\x66\x77\x88\x99\xaa\xbb\xcc\xdd\xee\xff";
    static const char sealed[] = "\x69\xc4\xe0\xd8\x6a\x7b\x04\x30\xd8\xcd\xb7\x80\x70\xb4\xc5\x5a";
    const struct backend *backend = subject;
    char there[16], back[16];

    backend->small_otf_encrypt(key, 16, plain, there);
    backend->small_otf_decrypt(key, 16, sealed, back);
    return !memcmp(there, sealed, 16) && !memcmp(back, plain, 16);
}

static libaes_ghash_state sample_hash(const libaes_ghash_impl *impl)
{
    static const char text[] = "\xe7 sixteen of key,\x9c and one block.";
    libaes_ghash_state state = {{0}};
    libaes_ghash_key key;

    libaes_ghash_set_key_with(&key, text, impl);
    libaes_ghash_update(&key, &state, text + 16, 1);
    return state;
}

static bool hash_works(const void *subject)
{
    const struct hash *hash = subject;

    return !memcmp(sample_hash(hash->ghash).bytes, sample_hash(&libaes_ghash_nomul).bytes, 16);
}

static const struct backend *backend = backends;
static const struct hash *hash = hashes;
static libaes_detection found;

/* Sets UNITS, and returns whether it is to be believed. */
static bool units_are_known(aes_ise_set *units)
{
    const char *list = secure_getenv("LIBAES_UNITS");
    aes_ise_text error;

    if (!list || !*list)
        return IS_EMULATED || !libaes_opcodes_are_free();
    if (!aes_ise_parse_units(list, units, &error))
        fprintf(stderr, "libaes: LIBAES_UNITS: %s; using no unit\n", error.text);
    return true;
}

static bool can_run(const candidate *it, const aes_ise_set *known, bool (*works)(const void *))
{
    aes_ise_set needed = 0;
    aes_ise_text unused;

    aes_ise_parse_units(it->units, &needed, &unused);
    return !needed || (known ? !(needed & ~*known) : libaes_survives(works, it));
}

static void choose(void)
{
    int old_errno = errno, old_state;
    aes_ise_set units = 0;

    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &old_state);
    const aes_ise_set *known = units_are_known(&units) ? &units : NULL;

    while (!can_run(&backend->is, known, backend_works))
        backend++;
    while (!can_run(&hash->is, known, hash_works))
        hash++;
    found = (libaes_detection){backend->is.name, backend->is.units, hash->is.name, hash->is.units};
    pthread_setcancelstate(old_state, NULL);
    errno = old_errno;
}

const libaes_detection *libaes_detect(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, choose);
    return &found;
}

#define RETURN_int return
#define RETURN_void
#define AS_DEFINITION(b, type, name, parameters, arguments)                                        \
    type libaes_detected_##name parameters                                                         \
    {                                                                                              \
        libaes_detect();                                                                           \
        RETURN_##type backend->name arguments;                                                     \
    }
EACH_FUNCTION(AS_DEFINITION, )

/* A key leaves these with the real hash in it, so they need no update(). */
static void set_ghash_terms(libaes_ghash_key *key, const uint8_t *h)
{
    libaes_detect();
    libaes_ghash_set_key_with(key, h, hash->ghash);
}

static void set_polyval_terms(libaes_ghash_key *key, const uint8_t *h)
{
    libaes_detect();
    libaes_ghash_set_key_with(key, h, hash->polyval);
}

const libaes_ghash_impl libaes_ghash_detected = {set_ghash_terms, NULL};
const libaes_ghash_impl libaes_polyval_detected = {set_polyval_terms, NULL};
