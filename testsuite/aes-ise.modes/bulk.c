/* Each call of <libaes/bulk.h>, against the calls that answers.c holds to OpenSSL. */
#include <libaes.h>
#include <libaes/bulk.h>
#include <stdio.h>
#include <string.h>

enum { LEN = 53 };

static const uint8_t raw[32] = "two halves that are not the same", iv[16] = "sixteen bytes...";
static const uint8_t text[LEN] = "three blocks of a message, and a part of a fourth";
static uint8_t expected[LEN], got[LEN];
static libaes_enc_key key;

static void check(const char *name, int right)
{
    printf("%s: %s\n", right ? "PASS" : "FAIL", name);
}

static void check_text(const char *name, int status)
{
    check(name, status == LIBAES_OK && memcmp(got, expected, LEN) == 0);
}

static void ctr32(void)
{
    uint8_t counter[16] = {[11] = 7, 0xFF, 0xFF, 0xFF, 0xFF}, last[16], wrapped[16] = {[11] = 7};
    memcpy(last, counter, 16);
    libaes_ctr_encrypt(&key, last, text, expected, 16);
    libaes_ctr_encrypt(&key, wrapped, text + 16, expected + 16, LEN - 16);
    check_text("ctr32 wraps without a carry", libaes_ctr32_encrypt(&key, counter, text, got, LEN));
    check("and leaves the next counter", memcmp(counter, wrapped, 16) == 0);
}

/* The loops keep their state in an aligned IV, unless it lies in the text. */
static void iv_in_the_text(void)
{
    _Alignas(4) uint8_t apart[16], input[LEN], output[LEN] = {0};
    libaes_dec_key dec_key;
    libaes_set_dec_key(&dec_key, raw, 16);
    memcpy(apart, text + 16, 16);
    libaes_ctr_encrypt(&key, apart, text, expected, LEN);
    memcpy(input, text, LEN);
    check_text("a counter in the input", libaes_ctr_encrypt(&key, input + 16, input, got, LEN));

    memcpy(apart, iv, 16);
    libaes_cbc_decrypt(&dec_key, apart, text, expected, 48);
    memcpy(input, text, LEN);
    memcpy(output + 32, iv, 16);
    libaes_cbc_decrypt(&dec_key, output + 32, input, output, 48);
    check("an IV in the output", memcmp(output, expected, 32) == 0);
}

static void xts(void)
{
    libaes_xts_enc_key both;
    libaes_enc_key tweak_key;
    libaes_dec_key dec_key;
    libaes_xts_set_enc_key(&both, raw, 32);
    libaes_set_enc_key(&tweak_key, raw + 16, 16);
    libaes_set_dec_key(&dec_key, raw, 16);
    libaes_xts_encrypt(&both, iv, text, expected, LEN);
    check_text("XTS encrypts", libaes_xts_encrypt_with(&key, &tweak_key, iv, text, got, LEN));
    memcpy(expected, text, LEN);
    check_text("XTS decrypts", libaes_xts_decrypt_with(&dec_key, &tweak_key, iv, got, got, LEN));
    check("XTS refuses less than a block",
          libaes_xts_encrypt_with(&key, &tweak_key, iv, text, got, 15) == LIBAES_ERR_LENGTH);
}

static void encrypt_block(void *context, const void *in, void *out)
{
    libaes_encrypt(context, in, out);
}

static void gcm(void)
{
    libaes_gcm_key ours, other, moved;
    libaes_gcm stream;
    uint8_t expected_tag[16], tag[16];
    libaes_gcm_set_key(&ours, raw, 16);
    libaes_gcm_seal(&ours, iv, 16, NULL, 0, text, expected, LEN, expected_tag, 16);
    libaes_gcm_set_other_cipher(&other, encrypt_block, &key, LIBAES_GHASH_DEFAULT);
    check_text("GCM takes another cipher",
               libaes_gcm_seal(&other, iv, 16, NULL, 0, text, got, LEN, tag, 16));

    memcpy(expected, text, LEN);
    libaes_gcm_init(&stream, &other, iv, 16);
    moved = other;
    libaes_wipe(&other, sizeof other);
    libaes_gcm_key_moved(&stream, &moved);
    check_text("a stream follows its key", libaes_gcm_open_update(&stream, got, got, LEN));
    check("an opened stream gives its tag",
          libaes_gcm_tag_final(&stream, tag) == LIBAES_OK && memcmp(tag, expected_tag, 16) == 0);
    libaes_gcm_key_moved(&stream, &moved);
    check("and stays ended", libaes_gcm_tag_final(&stream, tag) == LIBAES_ERR_STATE);
}

int main(void)
{
    check("a key of zeros is not set", !libaes_enc_key_is_set(&key));
    libaes_set_enc_key(&key, raw, 16);
    check("and then it is", libaes_enc_key_is_set(&key));
    ctr32();
    iv_in_the_text();
    xts();
    gcm();
    return 0;
}
