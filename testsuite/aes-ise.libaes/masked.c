/* Masked AES against the cases that block_cases.py writes, and under the modes. */
#include <libaes.h>
#include <libaes/masked.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const struct known_answer {
    size_t key_len;
    uint8_t key[32], plain[16], cipher[16];
} answers[] = {
#include "block_cases.h"
};

#define EACH_ANSWER(each)                                                                          \
    for (const struct known_answer *each = answers;                                                \
         each < answers + sizeof answers / sizeof *answers; each++)

static size_t drawn;
static uint32_t seed = 1;
static libaes_masked_key key;

static void draw(void *context, void *out, size_t len)
{
    uint32_t *state = context;
    drawn += len;
    for (uint32_t *word = out; len > 0; len -= 4) {
        *state = *state * 1664525 + 1013904223;
        *word++ = *state ^ *state >> 15;
    }
}

static void report(const char *name, bool holds)
{
    printf("%s: %s\n", holds ? "PASS" : "FAIL", name);
}

static bool crypts(const struct known_answer *answer, unsigned offset)
{
    _Alignas(4) uint8_t text[20], *block = text + offset;
    libaes_masked_encrypt(&key, answer->plain, block);
    bool is_right = memcmp(block, answer->cipher, 16) == 0;
    libaes_masked_decrypt(&key, block, block);
    return is_right && memcmp(block, answer->plain, 16) == 0;
}

static void xor_bytes(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)out)[i] ^= ((const uint8_t *)in)[i];
}

static bool joins_to(libaes_shared_block block, const uint8_t *expected)
{
    bool is_masked = memcmp(block.shares[0], expected, 16) && memcmp(block.shares[1], expected, 16);
    xor_bytes(block.shares[0], block.shares[1], 16);
    return is_masked && memcmp(block.shares[0], expected, 16) == 0;
}

static bool crypts_shares(const struct known_answer *answer)
{
    libaes_shared_block plain, cipher;
    draw(&seed, plain.shares[0], 16);
    memcpy(plain.shares[1], plain.shares[0], 16);
    xor_bytes(plain.shares[1], answer->plain, 16);
    libaes_masked_encrypt_shares(&key, &plain, &cipher);
    bool is_right = joins_to(cipher, answer->cipher);
    libaes_masked_decrypt_shares(&key, &cipher, &cipher);
    return is_right && joins_to(cipher, answer->plain);
}

static bool changes_every_word(const libaes_masked_key *before, size_t key_len)
{
    for (size_t i = 0; i < key_len + 28; i++)
        if (key.shares[0][i] == before->shares[0][i] || key.shares[1][i] == before->shares[1][i])
            return false;
    return true;
}

static void check_blocks(void)
{
    bool bare = true, split = true, shares = true, refreshed = true, reset = true;
    EACH_ANSWER(answer)
    {
        size_t len = answer->key_len, offset = (answer - answers) % 4;
        bare &= libaes_masked_set_key(&key, answer->key, NULL, len, draw, &seed) == LIBAES_OK &&
                crypts(answer, offset);
        libaes_masked_key before = key;

        uint32_t mask[9], masked[9];
        draw(&seed, mask, sizeof mask);
        memcpy(masked, mask, sizeof mask);
        uint8_t *first = (uint8_t *)masked + offset, *second = (uint8_t *)mask + offset;
        xor_bytes(first, answer->key, len);
        split &= libaes_masked_set_key(&key, first, second, len, draw, &seed) == LIBAES_OK &&
                 crypts(answer, 0);
        reset &= changes_every_word(&before, len);
        shares &= crypts_shares(answer);

        before = key;
        refreshed &= libaes_masked_refresh(&key) == LIBAES_OK && crypts(answer, 0) &&
                     changes_every_word(&before, len);
    }
    report("a bare key of every size, in both directions", bare);
    report("a key in shares", split);
    report("setting a key again gives new shares", reset);
    report("a block in shares", shares);
    report("refreshing changes every share, and not the key", refreshed);

    uint8_t block[16] = {0};
    drawn = 0;
    libaes_masked_encrypt(&key, block, block);
    report("a block draws what the header says", drawn == LIBAES_MASKED_RANDOM_BYTES);
}

/* The modes have their own known answers, so here the bare key gives the reference. */
static void check_modes(const struct known_answer *answer)
{
    enum { LEN = 85, WHOLE = 80 };
    struct {
        uint8_t ctr[LEN], cbc[WHOLE], opened[WHOLE], tag[16], ivs[3][16];
    } results[2] = {0};
    const uint8_t *text = (const uint8_t *)answers + 1;
    int faults = libaes_masked_set_key(&key, answer->key, NULL, answer->key_len, draw, &seed);

    for (int is_masked = 0; is_masked < 2; is_masked++) {
        libaes_enc_key enc;
        libaes_dec_key dec;
        libaes_cmac_key cmac;
        if (is_masked) {
            faults |= libaes_masked_link_enc_key(&enc, &key);
            faults |= libaes_masked_link_dec_key(&dec, &key);
            faults |= libaes_masked_link_cmac_key(&cmac, &key);
            faults |= libaes_masked_refresh(&key);
        } else {
            faults |= libaes_set_enc_key(&enc, answer->key, answer->key_len);
            faults |= libaes_set_dec_key(&dec, answer->key, answer->key_len);
            faults |= libaes_cmac_set_key(&cmac, answer->key, answer->key_len);
        }
        __auto_type out = &results[is_masked];
        drawn = 0;
        faults |= libaes_ctr_encrypt(&enc, out->ivs[0], text, out->ctr, LEN);
        faults |= libaes_cbc_encrypt(&enc, out->ivs[1], text, out->cbc, WHOLE);
        faults |= libaes_cbc_decrypt(&dec, out->ivs[2], text, out->opened, WHOLE);
        faults |= libaes_cmac_sign(&cmac, text, LEN, out->tag, 16);
    }
    report("CTR, CBC and CMAC agree with the bare key",
           !faults && memcmp(&results[0], &results[1], sizeof results[0]) == 0);
    report("each of their blocks has new masks", drawn == 22 * LIBAES_MASKED_RANDOM_BYTES);
}

static void check_refusals(void)
{
    const uint8_t *raw = answers[0].key;
    libaes_masked_key before = key;
    libaes_enc_key enc;
    libaes_cmac_key cmac;

    report("a wrong length is refused",
           libaes_masked_set_key(&key, raw, NULL, 20, draw, &seed) == LIBAES_ERR_KEY_LENGTH);
    report("a null pointer is refused",
           libaes_masked_set_key(&key, raw, NULL, 16, NULL, NULL) == LIBAES_ERR_ARGUMENT &&
               libaes_masked_set_key(&key, NULL, raw, 16, draw, &seed) == LIBAES_ERR_ARGUMENT &&
               libaes_masked_set_key(NULL, raw, NULL, 16, draw, &seed) == LIBAES_ERR_ARGUMENT &&
               libaes_masked_refresh(NULL) == LIBAES_ERR_ARGUMENT &&
               libaes_masked_link_enc_key(NULL, &key) == LIBAES_ERR_ARGUMENT &&
               libaes_masked_link_enc_key(&enc, NULL) == LIBAES_ERR_ARGUMENT);
    report("a refusal writes nothing", memcmp(&before, &key, sizeof key) == 0);
    libaes_wipe(&key, sizeof key);
    report("a wiped key is refused",
           libaes_masked_refresh(&key) == LIBAES_ERR_STATE &&
               libaes_masked_link_enc_key(&enc, &key) == LIBAES_ERR_STATE &&
               libaes_masked_link_cmac_key(&cmac, &key) == LIBAES_ERR_STATE);
}

/* With an argument, it uses a key that is not set. */
int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1)
        return !crypts(answers, 0);
    check_blocks();
    EACH_ANSWER(answer)
    {
        if (answer == answers || answer->key_len != answer[-1].key_len)
            check_modes(answer);
    }
    check_refusals();
    return 0;
}
