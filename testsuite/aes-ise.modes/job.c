/* The back ends and modes by name, and the cutting of a message into pieces. */
#include "job.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const backend all_backends[] = {
#define BUILD(name, p, counter)                                                                    \
    {name,                                                                                         \
     p##_set_enc_key,                                                                              \
     p##_set_##counter##_key,                                                                      \
     p##_set_dec_key,                                                                              \
     p##_otf_encrypt_aligned128,                                                                   \
     p##_otf_decrypt_aligned128,                                                                   \
     p##_otf_encrypt,                                                                              \
     p##_otf_decrypt,                                                                              \
     p##_set_enc_key_aligned128,                                                                   \
     p##_set_dec_key_aligned128,                                                                   \
     p##_encrypt_aligned128,                                                                       \
     p##_decrypt_aligned128,                                                                       \
     p##_cbc_encrypt_aligned128,                                                                   \
     p##_cbc_decrypt_aligned128},
#define LIBAES_BACKEND_ROW(name, ...)                                                              \
    BUILD(#name, libaes_##name, counter) BUILD(#name "_small", libaes_##name##_small, enc)
#include <libaes/backends.def>
    {0}};

const hashes all_hashes[HASH_COUNT] = {
#define LIBAES_GHASH_ROW(name, ...) {#name, &libaes_ghash_##name, &libaes_polyval_##name},
#include <libaes/ghashes.def>
};

const backend *find_backend(const char *name)
{
    for (const backend *b = all_backends; b->name; b++)
        if (strcmp(b->name, name) == 0)
            return b;
    fprintf(stderr, "no back end is called %s\n", name);
    exit(2);
}

const mode *find_mode(const char *name)
{
    const mode *tables[] = {plain_modes, authenticated_modes};
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const mode *m = tables[i]; m->name; m++)
            if (strcmp(m->name, name) == 0)
                return m;
    fprintf(stderr, "no mode is called %s\n", name);
    exit(2);
}

static int feed_in_place(job *j, update_function *update, void *context, const uint8_t *in,
                         size_t len, size_t *written)
{
    uint8_t *piece = malloc(LIBAES_UPDATE_SIZE(len));
    memcpy(piece, in, len);
    int status = update(context, j, piece, piece, len, LIBAES_UPDATE_SIZE(len), written);
    if (status == LIBAES_OK && *written > 0)
        memcpy(j->out + j->out_len, piece, *written);
    free(piece);
    return status;
}

int feed_pieces(job *j, update_function *update, void *context)
{
    const size_t edges[] = {0, j->cuts[0], j->cuts[1], j->len};
    j->out_len = 0;
    for (size_t i = 0; i < 3; i++) {
        size_t len = edges[i + 1] - edges[i], written = len;
        const uint8_t *in = len > 0 ? j->in + edges[i] : NULL;
        if (j->each_piece_in_place && len > 0)
            TRY(feed_in_place(j, update, context, in, len, &written));
        else
            TRY(update(context, j, in, AT(j->out, j->out_len), len, j->out_size - j->out_len,
                       &written));
        j->out_len += written;
    }
    return LIBAES_OK;
}
