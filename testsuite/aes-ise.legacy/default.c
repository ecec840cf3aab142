/* The default functions of one CIPHER on a worked example of DES or IDEA. */
#include <legacy_ciphers.h>
#include <string.h>

#define TOKENS(a, b, c) a##b##_##c
#define PASTE(a, b, c) TOKENS(a, b, c)
#define NAME(name) PASTE(legacy_, CIPHER, name)

/* With three equal keys, Triple-DES is DES. */
#define DES_KEY "\x13\x34\x57\x79\x9b\xbc\xdf\xf1"
#define DES_BLOCKS "\x01\x23\x45\x67\x89\xab\xcd\xef", "\x85\xe8\x13\x54\x0f\x0a\xb4\x05"
#define EXAMPLE_des 8, DES_KEY, DES_BLOCKS
#define EXAMPLE_des3 24, DES_KEY DES_KEY DES_KEY, DES_BLOCKS
#define EXAMPLE_idea                                                                               \
    16, "\0\1\0\2\0\3\0\4\0\5\0\6\0\7\0\10", "\0\0\0\1\0\2\0\3", "\x11\xfb\xed\x2b\x01\x98\x6d\xe5"

static const struct {
    size_t key_len;
    const char *key, *plain, *secret;
} example = {PASTE(EXAMPLE, , CIPHER)};

int main(void)
{
    NAME(enc_key) forward;
    NAME(dec_key) backward;
    uint32_t words[6];
    uint8_t block[8], iv[8] = {0};
    int wrong = NAME(set_enc_key)(&forward, example.key, example.key_len);

    memcpy(words, example.key, example.key_len);
    NAME(set_dec_key_aligned)(&backward, words);
    NAME(encrypt)(&forward, example.plain, block);
    wrong |= memcmp(block, example.secret, 8);
    wrong |= NAME(ecb_decrypt)(&backward, block, block, 8);
    wrong |= memcmp(block, example.plain, 8);
    wrong |= NAME(cbc_encrypt)(&forward, iv, block, block, 8);
    wrong |= memcmp(iv, example.secret, 8);
    return wrong != 0;
}
