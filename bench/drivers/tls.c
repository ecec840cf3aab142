/* Passes TLS records between two ends in one process, through the system's own libssl.
   SPDX-License-Identifier: MIT

   tls 1.2|1.3 SUITE BYTES

   The end that is measured has the providers of openssl.cnf.  Its peer always has OpenSSL's own
   ciphers, so each record is checked by other code. */
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 16384, WARM_UPS = 2 };

static unsigned char message[MOST_BYTES], received[MOST_BYTES];
static int len;

static void need(int condition)
{
    if (!condition) {
        ERR_print_errors_fp(stderr);
        exit(1);
    }
}

/* A shared key spares the handshake its certificates. */
static unsigned server_key(SSL *end, const char *identity, unsigned char *key, unsigned room)
{
    (void)end, (void)identity, (void)room;
    memset(key, 0x5a, 32);
    return 32;
}

static unsigned client_key(SSL *end, const char *hint, char *identity, unsigned identity_room,
                           unsigned char *key, unsigned room)
{
    (void)hint;
    snprintf(identity, identity_room, "bench");
    return server_key(end, identity, key, room);
}

static SSL *new_end(const char *properties, int version, const char *suite)
{
    SSL_CTX *context = SSL_CTX_new_ex(NULL, properties, TLS_method());

    need(context && SSL_CTX_set_min_proto_version(context, version) &&
         SSL_CTX_set_max_proto_version(context, version) && SSL_CTX_set_num_tickets(context, 0) &&
         (version == TLS1_3_VERSION ? SSL_CTX_set_ciphersuites : SSL_CTX_set_cipher_list)(context,
                                                                                          suite));
    SSL_CTX_set_psk_client_callback(context, client_key);
    SSL_CTX_set_psk_server_callback(context, server_key);
    return SSL_new(context);
}

static void send_record(SSL *end)
{
    need(SSL_write(end, message, len) == len);
}

static void check_record(int count)
{
    need(count == len && !memcmp(message, received, len));
    memset(received, 0, len);
}

__attribute__((noipa)) int bench_send(SSL *end)
{
    return SSL_write(end, message, len);
}

__attribute__((noipa)) int bench_receive(SSL *end)
{
    return SSL_read(end, received, len);
}

int main(int argc, char **argv)
{
    BIO *near, *far;

    need(argc == 4 && (len = atoi(argv[3])) > 0 && len <= MOST_BYTES);
    for (int i = 0; i < len; i++)
        message[i] = i * 7 + (i >> 8);
    int version = strcmp(argv[1], "1.2") ? TLS1_3_VERSION : TLS1_2_VERSION;
    SSL *measured = new_end(NULL, version, argv[2]),
        *peer = new_end("provider=default", version, argv[2]);

    need(measured && peer && BIO_new_bio_pair(&near, 4 * MOST_BYTES, &far, 4 * MOST_BYTES));
    SSL_set_bio(measured, near, near);
    SSL_set_bio(peer, far, far);
    for (int turn = 0; turn < 4; turn++) {
        SSL_connect(measured);
        SSL_accept(peer);
    }
    need(SSL_is_init_finished(measured) && SSL_is_init_finished(peer));

    /* The first records allocate buffers and bind symbols. */
    for (int i = 0; i < WARM_UPS; i++) {
        send_record(measured);
        check_record(SSL_read(peer, received, len));
        send_record(peer);
        check_record(SSL_read(measured, received, len));
    }
    need(bench_send(measured) == len);
    check_record(SSL_read(peer, received, len));
    send_record(peer);
    check_record(bench_receive(measured));
    return 0;
}
