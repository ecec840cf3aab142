/* Makes the same random calls of EVP on the provider's ciphers and on OpenSSL's own, and prints a
   line for each cipher.  The argument is the number of messages. */
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <openssl/ssl.h>
#include <stdbool.h>
#include <string.h>

enum { MOST = 700, ROOM = 4 * MOST };

/* All that the calls of one message gave back. */
typedef struct log {
    unsigned char bytes[16 * ROOM];
    size_t len;
} log;

static log *current;
static unsigned short seed[3];

static void note(const void *bytes, size_t len)
{
    memcpy(current->bytes + current->len, bytes, len);
    current->len += len;
}

static bool noted(int status)
{
    note(&(bool){status > 0}, 1);
    return status > 0;
}

static int below(int limit)
{
    return nrand48(seed) % limit;
}

static void fill(unsigned char *bytes, int len)
{
    while (len--)
        bytes[len] = below(256);
}

static EVP_CIPHER_CTX *copied(EVP_CIPHER_CTX *context)
{
    EVP_CIPHER_CTX *copy = EVP_CIPHER_CTX_new();

    noted(EVP_CIPHER_CTX_copy(copy, context));
    EVP_CIPHER_CTX_free(context);
    return copy;
}

typedef struct message {
    unsigned char key[64], iv[16], aad[40], tag[16], text[ROOM];
    int iv_len, aad_len, tag_len, len;
    bool pads;
} message;

/* In place or not, in pieces where the mode allows, and through copies of the context. */
static void pass(const EVP_CIPHER *cipher, message *m, bool encrypts)
{
    int mode = EVP_CIPHER_get_mode(cipher), count, done = 0, made = 0;
    bool is_ccm = mode == EVP_CIPH_CCM_MODE, is_aead = is_ccm || mode == EVP_CIPH_GCM_MODE;
    unsigned char apart[ROOM], *out = below(2) ? m->text : apart + below(4), iv[16] = {0};
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    bool is_good = noted(EVP_CipherInit_ex2(context, cipher, NULL, NULL, encrypts, NULL));

    if (is_aead)
        noted(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, m->iv_len, NULL));
    if (is_ccm || (is_aead && !encrypts))
        noted(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, m->tag_len,
                                  encrypts ? NULL : m->tag));
    if (below(2))
        noted(EVP_CipherInit_ex2(context, NULL, m->key, m->iv, -1, NULL));
    else
        noted(EVP_CipherInit_ex2(context, NULL, m->key, NULL, -1, NULL) &&
              EVP_CipherInit_ex2(context, NULL, NULL, m->iv, -1, NULL));
    EVP_CIPHER_CTX_set_padding(context, m->pads);
    if (is_ccm)
        noted(EVP_CipherUpdate(context, NULL, &count, NULL, m->len));
    if (is_aead)
        noted(EVP_CipherUpdate(context, NULL, &count, m->aad, m->aad_len));
    do {
        bool is_whole =
            is_ccm || mode == EVP_CIPH_XTS_MODE || (out == m->text && !encrypts && m->pads);
        int piece = is_whole ? m->len : below(m->len - done + 1);

        if (below(3) == 0)
            context = copied(context);
        is_good &= noted(EVP_CipherUpdate(context, out + made, &count, m->text + done, piece));
        done += piece;
        made += is_good ? count : 0;
        note(&made, sizeof made);
    } while (done < m->len);
    if (is_good && noted(EVP_CipherFinal_ex(context, out + made, &count)))
        made += count;
    note(out, made);
    if (is_aead && encrypts &&
        noted(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, m->tag_len, m->tag)))
        note(m->tag, m->tag_len);
    if (mode == EVP_CIPH_CBC_MODE || mode == EVP_CIPH_CTR_MODE)
        noted(EVP_CIPHER_CTX_get_updated_iv(context, iv, sizeof iv));
    note(iv, sizeof iv);
    memmove(m->text, out, m->len = made);
    EVP_CIPHER_CTX_free(context);
}

static void round_trip(const EVP_CIPHER *cipher)
{
    message m = {.iv_len = 7 + below(7), .aad_len = below(41), .tag_len = 4 + 2 * below(7)};

    m.len = below(2) ? below(MOST) : 16 * below(5);
    m.pads = below(2);
    fill(m.key, sizeof m.key), fill(m.iv, sizeof m.iv), fill(m.aad, m.aad_len), fill(m.text, m.len);
    pass(cipher, &m, true);
    if (m.len && below(3) == 0)
        m.text[m.len - 1 - below(m.len < 32 ? m.len : 32)] ^= 1 << below(8);
    pass(cipher, &m, false);
}

/* A record of TLS 1.2 whose padding has any length, and may be wrong anywhere. */
static void open_cbc_record(const EVP_CIPHER *cipher)
{
    static const size_t mac_sizes[] = {0, 20, 32, 48};
    size_t mac_len = mac_sizes[below(4)];
    int version = below(2) ? TLS1_2_VERSION : TLS1_VERSION, len = 16 * (5 + below(24)), count;
    int padding = below(len < 256 ? len : 256);
    unsigned char key[32], iv[16], record[MOST], *mac = NULL;
    OSSL_PARAM given[] = {OSSL_PARAM_int(OSSL_CIPHER_PARAM_TLS_VERSION, &version),
                          OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_TLS_MAC_SIZE, &mac_len),
                          OSSL_PARAM_END};
    OSSL_PARAM wanted[] = {OSSL_PARAM_octet_ptr(OSSL_CIPHER_PARAM_TLS_MAC, &mac, 0),
                           OSSL_PARAM_END};
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();

    fill(key, sizeof key), fill(iv, sizeof iv), fill(record, len);
    memset(record + len - 1 - padding, padding, padding + 1);
    if (below(3) == 0)
        record[len - 1 - below(padding + 1)] ^= 1 << below(8);
    EVP_EncryptInit_ex2(context, cipher, key, iv, NULL);
    EVP_Cipher(context, record, record, len);
    EVP_DecryptInit_ex2(context, cipher, key, iv, given);
    if (noted(EVP_DecryptUpdate(context, record, &count, record, len))) {
        const unsigned char *text = record + (version == TLS1_VERSION ? 0 : 16);

        note(text, count);
        EVP_CIPHER_CTX_get_params(context, wanted);
        noted(!mac_len || !memcmp(mac, text + count, mac_len));
    }
    EVP_CIPHER_CTX_free(context);
}

static bool agree(EVP_CIPHER *ciphers[2], void (*calls)(const EVP_CIPHER *), int number)
{
    static log logs[2];

    for (int i = 0; i < 2; i++) {
        memcpy(seed, (unsigned short[]){1, 2, number}, sizeof seed);
        (current = &logs[i])->len = 0;
        calls(ciphers[i]);
        ERR_clear_error();
    }
    return logs[0].len == logs[1].len && !memcmp(logs[0].bytes, logs[1].bytes, logs[0].len);
}

static void compare(const char *name, int messages)
{
    EVP_CIPHER *ciphers[] = {EVP_CIPHER_fetch(NULL, name, NULL),
                             EVP_CIPHER_fetch(NULL, name, "provider=default")};
    int number = 0;

    while (number < messages && agree(ciphers, round_trip, number) &&
           (!strstr(name, "CBC") || agree(ciphers, open_cbc_record, number)))
        number++;
    printf("%s from %s agrees %d times\n", name,
           OSSL_PROVIDER_get0_name(EVP_CIPHER_get0_provider(ciphers[0])), number);
}

int main(int argc, char **argv)
{
    for (int i = 2; i < argc; i++)
        compare(argv[i], atoi(argv[1]));
    return 0;
}
