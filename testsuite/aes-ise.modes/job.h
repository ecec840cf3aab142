/* Every mode behind one signature, so that one test routine can run them all. */
#ifndef JOB_H
#define JOB_H

#include <libaes.h>
#include <stdbool.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define TRY(call)                                                                                  \
    do {                                                                                           \
        int status_ = (call);                                                                      \
        if (status_ != LIBAES_OK)                                                                  \
            return status_;                                                                        \
    } while (0)

/* Declares NAME, a pointer to a TYPE that has no more alignment than it must. */
#define LEAST_ALIGNED(type, name)                                                                  \
    struct {                                                                                       \
        _Alignas(16) char before;                                                                  \
        type value;                                                                                \
    } name##_storage;                                                                              \
    type *name = &name##_storage.value

typedef struct backend {
    const char *name;
    libaes_enc_key_setter *enc, *counter;
    libaes_dec_key_setter *dec;
    libaes_otf_aligned128 *otf, *otf_dec;
    __typeof__(libaes_otf_encrypt) *any_otf, *any_otf_dec;
    __typeof__(libaes_set_enc_key_aligned128) *enc128;
    __typeof__(libaes_set_dec_key_aligned128) *dec128;
    __typeof__(libaes_encrypt_aligned128) *encrypt128;
    __typeof__(libaes_decrypt_aligned128) *decrypt128;
    __typeof__(libaes_cbc_encrypt_aligned128) *cbc_encrypt128;
    __typeof__(libaes_cbc_decrypt_aligned128) *cbc_decrypt128;
} backend;

/* The last has no name. */
extern const backend all_backends[];

typedef struct hashes {
    const char *name;
    const libaes_ghash_impl *ghash, *polyval;
} hashes;

enum {
#define LIBAES_GHASH_ROW(name, ...) HASH_##name,
#include <libaes/ghashes.def>
#undef LIBAES_GHASH_ROW
    HASH_COUNT
};
extern const hashes all_hashes[HASH_COUNT];

typedef struct job {
    const backend *backend;
    const hashes *hashes;
    int variant;
    bool decrypt;
    const uint8_t *key, *aad, *in;
    uint8_t *iv, *out, *tag;
    size_t key_len, iv_len, aad_len, len, bits, tag_len, out_size;
    size_t out_len; /* starts as `len`, for the calls that do not report it */

    /* Streams take the message in three pieces, and the AAD in two. */
    size_t cuts[2], aad_cut;
    bool each_piece_in_place;
} job;

typedef int form(job *);

enum {
    AUTHENTICATES = 1, /* a changed tag or ciphertext must fail */
    MAC_ONLY = 2,      /* the message is the AAD */
    COUNTS_BITS = 4,
    NEEDS_FULL_ROOM = 8, /* decryption needs room for the padding */
    WRAPS = 16
};

typedef struct mode {
    const char *name;
    int variant, traits;
    form *one_shot, *stream;
    form *chained; /* one-shot calls on whole blocks, joined by the IV that they update */
} mode;

extern const mode plain_modes[], authenticated_modes[];

/* These end the program if there is no such name. */
const mode *find_mode(const char *name);
const backend *find_backend(const char *name);

typedef int update_function(void *context, job *, const uint8_t *in, uint8_t *out, size_t len,
                            size_t out_size, size_t *out_len);

/* The head of an update_function. */
#define UPDATE(name)                                                                               \
    static int name(void *context, __attribute__((unused)) job *j, const uint8_t *in,              \
                    uint8_t *out, size_t len, __attribute__((unused)) size_t out_size,             \
                    __attribute__((unused)) size_t *out_len)

/* Passes the message through UPDATE in pieces, and counts the output in `out_len`. */
int feed_pieces(job *, update_function *update, void *context);

/* Null stays null, as an empty buffer may be. */
#define AT(buffer, offset) ((buffer) ? (buffer) + (offset) : NULL)

#endif
