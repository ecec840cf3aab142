/* Usage: setters [careless]
   Sets every kind of key on every back end, for `aes-ise leak --residue set` to look after each.
   The careless way expands a key on the stack and leaves it there. */
#include "job.h"
#include <libaes/bulk.h>

#define LIBAES_MASKED_BACKEND sbox4_mixcol4
#include <libaes/masked.h>

enum kind {
    ENC,
    DEC,
    COUNTER,
    ENC_128,
    DEC_128,
    CMAC,
    SIV,
    XTS_ENC,
    XTS_DEC,
    OCB_ENC,
    OCB_DEC,
    GCM_SIV,
    GCM,
    GCM_COUNTER,
    GCM_OTHER,
    GHASH,
    POLYVAL,
    MASKED,
    MASKED_REFRESH,
    MASKED_CMAC,
    CARELESS
};

static union {
    libaes_enc_key enc;
    libaes_dec_key dec;
    libaes_enc_key_aligned128 enc128;
    libaes_dec_key_aligned128 dec128;
    libaes_cmac_key cmac;
    libaes_siv_key siv;
    libaes_xts_enc_key xts_enc;
    libaes_xts_dec_key xts_dec;
    libaes_ocb_enc_key ocb_enc;
    libaes_ocb_dec_key ocb_dec;
    libaes_gcm_siv_key gcm_siv;
    libaes_gcm_key gcm;
    libaes_ghash_key ghash;
} key;
static libaes_masked_key masked;
static uint32_t raw[18];

static void other_cipher(void *context, const void *in, void *out)
{
    (void)context, (void)in;
    libaes_mark_secret(out, 16);
}

static void draw(void *context, void *out, size_t len)
{
    (void)context;
    libaes_wipe(out, len);
}

__attribute__((noipa)) static int careless(const backend *b)
{
    libaes_enc_key local;
    return b->enc(&local, raw, 16);
}

__attribute__((noipa)) static int set(enum kind kind, const backend *b, const hashes *h,
                                      const void *from, size_t len)
{
    size_t even = len == 24 ? 32 : len;
    switch (kind) {
    case ENC:
        return b->enc(&key.enc, from, len);
    case DEC:
        return b->dec(&key.dec, from, len);
    case COUNTER:
        return b->counter(&key.enc, from, len);
    case ENC_128:
        return b->enc128(&key.enc128, raw), LIBAES_OK;
    case DEC_128:
        return b->dec128(&key.dec128, raw), LIBAES_OK;
    case CMAC:
        return libaes_cmac_set_key_with(&key.cmac, from, len, b->enc);
    case SIV:
        return libaes_siv_set_key_with(&key.siv, from, 2 * len, b->enc);
    case XTS_ENC:
        return libaes_xts_set_enc_key_with(&key.xts_enc, from, 2 * even, b->enc);
    case XTS_DEC:
        return libaes_xts_set_dec_key_with(&key.xts_dec, from, 2 * even, b->enc, b->dec);
    case OCB_ENC:
        return libaes_ocb_set_enc_key_with(&key.ocb_enc, from, len, b->enc);
    case OCB_DEC:
        return libaes_ocb_set_dec_key_with(&key.ocb_dec, from, len, b->enc, b->dec);
    case GCM_SIV:
        return libaes_gcm_siv_set_key_with(&key.gcm_siv, from, even, b->enc, h->polyval);
    case GCM:
        return libaes_gcm_set_key_with(&key.gcm, from, len, b->enc, h->ghash);
    case GCM_COUNTER:
        return libaes_gcm_set_key_with(&key.gcm, from, len, b->counter, h->ghash);
    case GCM_OTHER:
        return libaes_gcm_set_other_cipher(&key.gcm, other_cipher, NULL, h->ghash);
    case GHASH:
        return libaes_ghash_set_key_with(&key.ghash, from, h->ghash), LIBAES_OK;
    case POLYVAL:
        return libaes_ghash_set_key_with(&key.ghash, from, h->polyval), LIBAES_OK;
    case MASKED:
        return libaes_masked_set_key(&masked, from, raw + 9, len, draw, NULL);
    case MASKED_REFRESH:
        return libaes_masked_refresh(&masked);
    case MASKED_CMAC:
        return libaes_masked_link_cmac_key(&key.cmac, &masked);
    default:
        return careless(b);
    }
}

int main(int argc, char **argv)
{
    (void)argv;
    raw[0] = raw[1] = 0x01020304; /* XTS refuses equal halves */
    libaes_mark_secret(raw, sizeof raw);
    if (argc > 1)
        return set(CARELESS, all_backends, all_hashes, raw, 16);
    int faults = 0;
    for (const backend *b = all_backends; b->name; b++)
        for (size_t turn = 0; turn < 6; turn++)
            for (enum kind kind = ENC; kind < (b == all_backends ? CARELESS : GCM_OTHER); kind++) {
                const hashes *h = &all_hashes[(b - all_backends + turn) % HASH_COUNT];
                faults |= set(kind, b, h, (uint8_t *)raw + turn % 2, 16 + turn / 2 * 8);
                libaes_scrub();
            }
    return faults != 0;
}
