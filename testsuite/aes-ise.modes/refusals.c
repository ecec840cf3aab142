/* Calls that must fail with a named error and write nothing, and calls that must change nothing. */
#include "job.h"
#include <stdio.h>
#include <string.h>

/* All that a call below could write. */
static struct {
    uint8_t iv[16], text[96], out[96], tag[32];
    size_t written;
    libaes_enc_key enc, unset;
    libaes_dec_key dec;
    libaes_gcm_key gcm_key;
    libaes_cmac_key cmac_key;
    libaes_siv_key siv_key;
    libaes_gcm_siv_key gcm_siv_key;
    libaes_ocb_dec_key ocb_key;
    libaes_xts_enc_key xts_enc;
    libaes_xts_dec_key xts_dec;
    libaes_stream stream;
    libaes_ctr ctr;
    libaes_ofb ofb;
    libaes_cfb128 cfb;
    libaes_gcm gcm;
    libaes_ccm ccm;
    libaes_cmac cmac;
    libaes_ocb ocb;
} m, before;

static uint8_t key[64];
static int failures;

static void expect(bool truth, int line, const char *what)
{
    if (!truth)
        printf("line %d: %s\n", line, what);
    failures += !truth;
}

#define EXPECT(truth) expect(truth, __LINE__, #truth)
#define DOES(call) EXPECT(libaes_##call == LIBAES_OK)
#define KEEPS(status, call)                                                                        \
    (memcpy(&before, &m, sizeof m), EXPECT(libaes_##call == status),                               \
     EXPECT(memcmp(&before, &m, sizeof m) == 0))
#define REFUSES(error, call) KEEPS(LIBAES_ERR_##error, call)
#define IGNORES(call) KEEPS(LIBAES_OK, call)

static bool is_zero(const void *p, size_t len)
{
    static const uint8_t zeros[512];
    return memcmp(p, zeros, len) == 0;
}

#define TEXT(len) m.text, m.out, len
#define ROOM(size) size, &m.written

static void keys(void)
{
    for (size_t len = 0; len <= 65; len++) {
        if (len != 16 && len != 24 && len != 32) {
            REFUSES(KEY_LENGTH, gcm_set_key(&m.gcm_key, key, len));
            REFUSES(KEY_LENGTH, cmac_set_key(&m.cmac_key, key, len));
            REFUSES(KEY_LENGTH, ocb_set_dec_key(&m.ocb_key, key, len));
        }
        if (len != 32 && len != 64) {
            REFUSES(KEY_LENGTH, xts_set_enc_key(&m.xts_enc, key, len));
            REFUSES(KEY_LENGTH, xts_set_dec_key(&m.xts_dec, key, len));
        }
        if (len != 32 && len != 48 && len != 64)
            REFUSES(KEY_LENGTH, siv_set_key(&m.siv_key, key, len));
        if (len != 16 && len != 32)
            REFUSES(KEY_LENGTH, gcm_siv_set_key(&m.gcm_siv_key, key, len));
    }
    static const uint8_t equal_halves[32];
    REFUSES(WEAK_KEY, xts_set_enc_key(&m.xts_enc, equal_halves, 32));
    DOES(xts_set_dec_key(&m.xts_dec, equal_halves, 32));
    REFUSES(ARGUMENT, gcm_set_key(&m.gcm_key, NULL, 16));
    REFUSES(ARGUMENT, gcm_set_key(NULL, key, 16));
    REFUSES(ARGUMENT, ecb_encrypt(NULL, TEXT(16)));
    REFUSES(STATE, ecb_encrypt(&m.unset, TEXT(16)));
    libaes_wipe(&m.gcm_key, sizeof m.gcm_key);
    REFUSES(STATE, gcm_seal(&m.gcm_key, m.iv, 12, NULL, 0, TEXT(16), m.tag, 16));
}

#define CHECK_CHAINED(function, key)                                                               \
    IGNORES(function(key, m.iv, NULL, NULL, 0));                                                   \
    REFUSES(ARGUMENT, function(key, NULL, TEXT(16)));                                              \
    REFUSES(ARGUMENT, function(key, m.iv, NULL, m.out, 16));                                       \
    REFUSES(ARGUMENT, function(key, m.iv, m.text, NULL, 16));                                      \
    REFUSES(OVERLAP, function(key, m.iv, m.text, m.text + 31, 32));                                \
    REFUSES(OVERLAP, function(key, m.iv, m.text + 1, m.text, 32));                                 \
    DOES(function(key, m.iv, m.text, m.text + 32, 32))

static void buffers(void)
{
    CHECK_CHAINED(cbc_encrypt, &m.enc);
    CHECK_CHAINED(cbc_decrypt, &m.dec);
    CHECK_CHAINED(ctr_encrypt, &m.enc);
    CHECK_CHAINED(ofb_encrypt, &m.enc);
    CHECK_CHAINED(cfb128_encrypt, &m.enc);
    CHECK_CHAINED(cfb128_decrypt, &m.enc);
    CHECK_CHAINED(cfb8_encrypt, &m.enc);
    CHECK_CHAINED(cfb1_decrypt, &m.enc);
    REFUSES(OVERLAP, cbc_pkcs7_encrypt(&m.enc, m.iv, m.text + 20, m.text, 17, ROOM(32)));
    REFUSES(OUT_SIZE, cbc_pkcs7_encrypt(&m.enc, m.iv, TEXT(16), ROOM(31)));
    REFUSES(OUT_SIZE, ecb_pkcs7_decrypt(&m.dec, TEXT(32), ROOM(31)));
    REFUSES(ARGUMENT, cbc_pkcs7_encrypt(&m.enc, m.iv, TEXT(16), 32, NULL));
    REFUSES(OUT_SIZE, kw_wrap(&m.enc, NULL, TEXT(16), ROOM(23)));
    REFUSES(OUT_SIZE, kwp_wrap(&m.enc, NULL, TEXT(9), ROOM(23)));
    REFUSES(OUT_SIZE, kwp_unwrap(&m.dec, NULL, TEXT(24), ROOM(15)));
}

static void lengths(void)
{
    for (size_t len = 0; len < 48; len++) {
        if (len % 16 != 0) {
            REFUSES(LENGTH, ecb_encrypt(&m.enc, TEXT(len)));
            REFUSES(LENGTH, ecb_decrypt(&m.dec, TEXT(len)));
            REFUSES(LENGTH, cbc_encrypt(&m.enc, m.iv, TEXT(len)));
            REFUSES(LENGTH, cbc_decrypt(&m.dec, m.iv, TEXT(len)));
        }
        if (len % 16 != 0 || len == 0)
            REFUSES(LENGTH, cbc_pkcs7_decrypt(&m.dec, m.iv, TEXT(len), ROOM(96)));
        if (len < 16) {
            REFUSES(LENGTH, cbc_cs_encrypt(&m.enc, LIBAES_CS1, m.iv, TEXT(len)));
            REFUSES(LENGTH, cbc_cs_decrypt(&m.dec, LIBAES_CS3, m.iv, TEXT(len)));
            REFUSES(LENGTH, xts_encrypt(&m.xts_enc, m.iv, TEXT(len)));
            REFUSES(LENGTH, xts_decrypt(&m.xts_dec, m.iv, TEXT(len)));
        }
        if (len % 8 != 0 || len < 16) {
            REFUSES(LENGTH, kw_wrap(&m.enc, NULL, TEXT(len), ROOM(96)));
            REFUSES(LENGTH, kwp_unwrap(&m.dec, NULL, TEXT(len), ROOM(96)));
        }
        if (len % 8 != 0 || len < 24)
            REFUSES(LENGTH, kw_unwrap(&m.dec, NULL, TEXT(len), ROOM(96)));
    }
    REFUSES(ARGUMENT, cbc_cs_encrypt(&m.enc, LIBAES_PKCS7, m.iv, TEXT(32)));
    REFUSES(LENGTH, kwp_wrap(&m.enc, NULL, TEXT(0), ROOM(96)));
    REFUSES(LENGTH, kwp_wrap(&m.enc, NULL, TEXT(SIZE_MAX - 3), ROOM(96)));
    REFUSES(LENGTH, kw_wrap(&m.enc, NULL, TEXT(SIZE_MAX - 7), ROOM(96)));
    REFUSES(LENGTH, ecb_pkcs7_encrypt(&m.enc, TEXT(SIZE_MAX - 3), ROOM(96)));
    REFUSES(LENGTH, xts_encrypt_bits(&m.xts_enc, m.iv, TEXT(127)));
    REFUSES(LENGTH, xts_encrypt(&m.xts_enc, m.iv, TEXT(LIBAES_XTS_MAX_LEN + 1)));
    REFUSES(LENGTH, xts_encrypt(&m.xts_enc, m.iv, TEXT(SIZE_MAX / 8 + 17)));
    REFUSES(LENGTH, ccm_seal(&m.enc, m.iv, 13, NULL, 0, TEXT(0x10000), m.tag, 8));
    REFUSES(LENGTH, ccm_init(&m.ccm, &m.enc, m.iv, 8, 0, UINT64_C(1) << 56, 8));
    static const libaes_siv_string strings[LIBAES_SIV_MAX_STRINGS + 1];
    REFUSES(AAD_LENGTH, siv_seal_vector(&m.siv_key, strings, COUNT(strings), TEXT(1), m.tag, 16));
#if SIZE_MAX > UINT32_MAX
    const size_t huge = (size_t)1 << 36;
    REFUSES(LENGTH, gcm_seal(&m.gcm_key, m.iv, 12, NULL, 0, TEXT(huge - 31), m.tag, 16));
    REFUSES(AAD_LENGTH, gmac_sign(&m.gcm_key, m.iv, 12, m.text, huge << 25, m.tag, 16));
    REFUSES(LENGTH, gcm_siv_seal(&m.gcm_siv_key, m.iv, 12, NULL, 0, TEXT(huge + 1), m.tag, 16));
#endif
}

/* The conditions are on `n`, the length of the nonce or the tag. */
#define CHECK_AEAD(function, key, nonce_is_legal, tag_is_legal)                                    \
    for (size_t n = 0; n <= 20; n++) {                                                             \
        if (!(nonce_is_legal))                                                                     \
            REFUSES(IV_LENGTH, function(key, m.text, n, NULL, 0, TEXT(20), m.tag, 16));            \
        if (!(tag_is_legal))                                                                       \
            REFUSES(TAG_LENGTH, function(key, m.iv, 12, NULL, 0, TEXT(20), m.tag, n));             \
    }                                                                                              \
    REFUSES(ARGUMENT, function(NULL, m.iv, 12, NULL, 0, TEXT(20), m.tag, 16));                     \
    REFUSES(ARGUMENT, function(key, NULL, 12, NULL, 0, TEXT(20), m.tag, 16));                      \
    REFUSES(ARGUMENT, function(key, m.iv, 12, NULL, 1, TEXT(20), m.tag, 16));                      \
    REFUSES(ARGUMENT, function(key, m.iv, 12, NULL, 0, m.text, NULL, 20, m.tag, 16));              \
    REFUSES(ARGUMENT, function(key, m.iv, 12, NULL, 0, TEXT(20), NULL, 16));                       \
    REFUSES(OVERLAP, function(key, m.iv, 12, NULL, 0, m.text, m.text + 4, 20, m.tag, 16))

#define CHECK_BOTH(mode, seal_key, open_key, ...)                                                  \
    CHECK_AEAD(mode##_seal, seal_key, __VA_ARGS__);                                                \
    CHECK_AEAD(mode##_open, open_key, __VA_ARGS__)

static void nonces_and_tags(void)
{
    CHECK_BOTH(gcm, &m.gcm_key, &m.gcm_key, n > 0, n == 4 || n == 8 || (n >= 12 && n <= 16));
    CHECK_BOTH(ccm, &m.enc, &m.enc, n >= 7 && n <= 13, n >= 4 && n <= 16 && n % 2 == 0);
    CHECK_BOTH(ocb, &m.ocb_key.enc, &m.ocb_key, n >= 1 && n <= 15, n >= 1 && n <= 16);
    CHECK_BOTH(siv, &m.siv_key, &m.siv_key, true, n == 16);
    CHECK_BOTH(gcm_siv, &m.gcm_siv_key, &m.gcm_siv_key, n == 12, n == 16);
    REFUSES(TAG_LENGTH, cmac_verify(&m.cmac_key, m.text, 5, m.tag, 0));
    REFUSES(TAG_LENGTH, cmac_sign(&m.cmac_key, m.text, 5, m.tag, 17));
}

static void plain_streams(void)
{
    REFUSES(STATE, ctr_crypt(&m.ctr, TEXT(1)));
    REFUSES(STATE, ofb_crypt(&m.ofb, TEXT(1)));
    REFUSES(STATE, cfb128_decrypt_update(&m.cfb, TEXT(1)));
    libaes_ctr_init(&m.ctr, &m.enc, NULL);
    REFUSES(STATE, ctr_crypt(&m.ctr, TEXT(1)));
    libaes_ctr_init(&m.ctr, &m.enc, m.iv);
    DOES(ctr_crypt(&m.ctr, TEXT(5)));
    IGNORES(ctr_crypt(&m.ctr, NULL, NULL, 0));

    REFUSES(STATE, stream_update(&m.stream, TEXT(16), ROOM(96)));
    REFUSES(ARGUMENT, ecb_encrypt_init(&m.stream, &m.enc, LIBAES_CS1));
    REFUSES(ARGUMENT, cbc_encrypt_init(&m.stream, &m.enc, m.iv, (libaes_padding)5));
    DOES(cbc_encrypt_init(&m.stream, &m.enc, m.iv, LIBAES_NO_PADDING));
    DOES(stream_update(&m.stream, TEXT(5), ROOM(0)));
    IGNORES(stream_update(&m.stream, NULL, NULL, 0, ROOM(0)));
    REFUSES(LENGTH, stream_final(&m.stream, m.out, ROOM(96)));
    REFUSES(LENGTH, stream_update(&m.stream, TEXT(SIZE_MAX), ROOM(96)));
    REFUSES(OUT_SIZE, stream_update(&m.stream, TEXT(11), ROOM(15)));
    DOES(stream_update(&m.stream, TEXT(11), ROOM(16)));
    DOES(stream_final(&m.stream, NULL, ROOM(0)));
    EXPECT(is_zero(&m.stream, sizeof m.stream));
    REFUSES(STATE, stream_final(&m.stream, m.out, ROOM(96)));

    DOES(cbc_decrypt_init(&m.stream, &m.dec, m.iv, LIBAES_PKCS7));
    REFUSES(LENGTH, stream_final(&m.stream, m.out, ROOM(96)));
    DOES(xts_encrypt_init(&m.stream, &m.xts_enc, m.iv));
    DOES(stream_update(&m.stream, TEXT(15), ROOM(0)));
    REFUSES(LENGTH, stream_final(&m.stream, m.out, ROOM(96)));
    REFUSES(LENGTH, stream_update(&m.stream, TEXT(LIBAES_XTS_MAX_LEN - 14), ROOM(SIZE_MAX)));
    DOES(stream_update(&m.stream, TEXT(5), ROOM(0)));
    REFUSES(OUT_SIZE, stream_final(&m.stream, m.out, ROOM(19)));
}

static void streams_with_tags(void)
{
    REFUSES(STATE, gcm_aad(&m.gcm, m.text, 1));
    DOES(gcm_init(&m.gcm, &m.gcm_key, m.iv, 12));
    IGNORES(gcm_open_update(&m.gcm, NULL, NULL, 0));
    DOES(gcm_aad(&m.gcm, m.text, 3));
    DOES(gcm_seal_update(&m.gcm, TEXT(3)));
    REFUSES(STATE, gcm_aad(&m.gcm, m.text, 1));
    REFUSES(STATE, gcm_open_update(&m.gcm, TEXT(1)));
    REFUSES(STATE, gcm_open_final(&m.gcm, m.tag, 16));
    REFUSES(TAG_LENGTH, gcm_seal_final(&m.gcm, m.tag, 11));
    m.gcm.len = (UINT64_C(1) << 36) - 33; /* as if after that many bytes */
    REFUSES(LENGTH, gcm_seal_update(&m.gcm, TEXT(2)));
    DOES(gcm_seal_update(&m.gcm, TEXT(1)));
    DOES(gcm_seal_final(&m.gcm, m.tag, 16));
    EXPECT(is_zero(&m.gcm, sizeof m.gcm));
    REFUSES(STATE, gcm_seal_final(&m.gcm, m.tag, 16));

    REFUSES(STATE, ccm_seal_update(&m.ccm, TEXT(1)));
    DOES(ccm_init(&m.ccm, &m.enc, m.iv, 12, 3, 5, 8));
    REFUSES(AAD_LENGTH, ccm_aad(&m.ccm, m.text, 4));
    REFUSES(AAD_LENGTH, ccm_seal_update(&m.ccm, TEXT(5)));
    DOES(ccm_aad(&m.ccm, m.text, 3));
    REFUSES(LENGTH, ccm_seal_update(&m.ccm, TEXT(6)));
    DOES(ccm_seal_update(&m.ccm, TEXT(4)));
    REFUSES(STATE, ccm_aad(&m.ccm, m.text, 1));
    REFUSES(STATE, ccm_open_update(&m.ccm, TEXT(1)));
    REFUSES(LENGTH, ccm_seal_final(&m.ccm, m.tag, 8));
    DOES(ccm_seal_update(&m.ccm, TEXT(1)));
    REFUSES(TAG_LENGTH, ccm_seal_final(&m.ccm, m.tag, 16));
    DOES(ccm_seal_final(&m.ccm, m.tag, 8));
    EXPECT(is_zero(&m.ccm, sizeof m.ccm));

    REFUSES(STATE, ocb_aad(&m.ocb, m.text, 1));
    DOES(ocb_open_init(&m.ocb, &m.ocb_key, m.iv, 12, 16));
    REFUSES(STATE, ocb_seal_update(&m.ocb, TEXT(1), ROOM(96)));
    REFUSES(OUT_SIZE, ocb_open_update(&m.ocb, TEXT(20), ROOM(15)));
    DOES(ocb_open_update(&m.ocb, TEXT(20), ROOM(16)));
    REFUSES(OUT_SIZE, ocb_open_final(&m.ocb, m.out, ROOM(3), m.tag, 16));
    REFUSES(TAG_LENGTH, ocb_open_final(&m.ocb, m.out, ROOM(4), m.tag, 8));
    EXPECT(libaes_ocb_open_final(&m.ocb, m.out, ROOM(4), m.tag, 16) == LIBAES_ERR_AUTH);
    EXPECT(is_zero(m.out, 4) && is_zero(&m.ocb, sizeof m.ocb));

    DOES(cmac_init(&m.cmac, &m.cmac_key));
    IGNORES(cmac_update(&m.cmac, NULL, 0));
    DOES(cmac_sign_final(&m.cmac, m.tag, 16));
    REFUSES(STATE, cmac_update(&m.cmac, m.text, 1));
}

/* Every last byte, with consistent padding and with each of its other bytes spoilt. */
static void pkcs7_padding(void)
{
    for (size_t last = 0; last < 256; last++)
        for (size_t spoilt = 0; spoilt < (last <= 17 ? 16 : 1); spoilt++) {
            memset(m.text, (int)last, 32);
            m.text[31 - spoilt] ^= spoilt > 0 ? 0x40 : 0;
            bool good = last >= 1 && last <= 16 && (spoilt == 0 || spoilt >= last);
            uint8_t *out = m.out + spoilt % 4;
            DOES(ecb_encrypt(&m.enc, m.text, out, 32));
            EXPECT(libaes_ecb_pkcs7_decrypt(&m.dec, out, out, 32, ROOM(32)) ==
                   (good ? LIBAES_OK : LIBAES_ERR_PADDING));
            EXPECT(m.written == (good ? 32 - last : 0));
            EXPECT(memcmp(out, m.text, m.written) == 0 && is_zero(out + m.written, 32 - m.written));
        }
}

/* KW with a chosen IV makes any KWP message, so this tries each length that one could state. */
static void kwp_padding(void)
{
    for (size_t zeros = 0; zeros <= 16; zeros++)
        for (uint8_t stated = 0; stated <= 26; stated++) {
            const uint8_t iv[8] = {0xA6,         0x59, 0x59, 0xA6,
                                   stated == 26, 0,    0,    stated < 26 ? stated : 24};
            memset(m.text, 0, 24);
            memset(m.text, 1, 24 - zeros);
            bool good = stated > 16 && stated <= 24 && stated + zeros >= 24;
            DOES(kw_wrap(&m.enc, iv, TEXT(24), ROOM(32)));
            EXPECT(libaes_kwp_unwrap(&m.dec, NULL, m.out, m.out, 32, ROOM(24)) ==
                   (good ? LIBAES_OK : LIBAES_ERR_AUTH));
            EXPECT(good ? m.written == stated : m.written == 0 && is_zero(m.out, 24));
        }
}

/* RFC 3962: the next IV is the last block but one of CS3's ciphertext. */
static void iv_after_stealing(void)
{
    uint8_t iv[16];
    memcpy(iv, m.iv, 16);
    DOES(cbc_cs_encrypt(&m.enc, LIBAES_CS3, m.iv, TEXT(47)));
    DOES(cbc_cs_decrypt(&m.dec, LIBAES_CS3, iv, m.out, m.text, 47));
    EXPECT(memcmp(m.iv, m.out + 16, 16) == 0 && memcmp(iv, m.out + 16, 16) == 0);
}

static void run(const char *name, void (*test)(void))
{
    failures = 0;
    memset(&m, 0, sizeof m);
    memset(m.out, 0xEE, sizeof m.out);
    DOES(set_enc_key(&m.enc, key, 16));
    DOES(set_dec_key(&m.dec, key, 16));
    DOES(gcm_set_key(&m.gcm_key, key, 16));
    DOES(cmac_set_key(&m.cmac_key, key, 16));
    DOES(siv_set_key(&m.siv_key, key, 32));
    DOES(gcm_siv_set_key(&m.gcm_siv_key, key, 16));
    DOES(ocb_set_dec_key(&m.ocb_key, key, 16));
    DOES(xts_set_enc_key(&m.xts_enc, key, 32));
    DOES(xts_set_dec_key(&m.xts_dec, key, 32));
    test();
    printf("%s: %s\n", failures ? "FAIL" : "PASS", name);
}

#define RUN(test) run(#test, test)

int main(void)
{
    for (size_t i = 0; i < sizeof key; i++)
        key[i] = (uint8_t)i;
    RUN(keys);
    RUN(buffers);
    RUN(lengths);
    RUN(nonces_and_tags);
    RUN(plain_streams);
    RUN(streams_with_tags);
    RUN(pkcs7_padding);
    RUN(kwp_padding);
    RUN(iv_after_stealing);
    return 0;
}
