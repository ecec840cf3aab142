/* Has a client and a server of Mbed TLS agree on a suite and pass a record, and prints the suite.
   The arguments are the version, 2 or 3, and optionally the suites that the client is limited to.
 */
#include <mbedtls/ssl.h>
#include <mbedtls/x509_crt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct end {
    mbedtls_ssl_config config;
    mbedtls_ssl_context ssl;
    unsigned char inbox[8192];
    size_t held;
} ends[2];

static int send_to_peer(void *from, const unsigned char *bytes, size_t len)
{
    struct end *to = &ends[from == ends];

    memcpy(to->inbox + to->held, bytes, len);
    to->held += len;
    return (int)len;
}

static int receive(void *opaque, unsigned char *bytes, size_t room)
{
    struct end *end = opaque;
    size_t len = room < end->held ? room : end->held;

    memcpy(bytes, end->inbox, len);
    memmove(end->inbox, end->inbox + len, end->held -= len);
    return len ? (int)len : MBEDTLS_ERR_SSL_WANT_READ;
}

static int not_random(void *unused, unsigned char *bytes, size_t len)
{
    (void)unused;
    while (len--)
        bytes[len] = (unsigned char)rand();
    return 0;
}

static int give_certificate(mbedtls_ssl_config *config)
{
    static mbedtls_pk_context key;
    static mbedtls_x509_crt certificate;
    mbedtls_x509write_cert writer;
    unsigned char der[512], serial = 1;
    int failed = mbedtls_pk_setup(&key, mbedtls_pk_info_from_type(MBEDTLS_PK_ECKEY)), len;

    failed |= mbedtls_ecp_gen_key(MBEDTLS_ECP_DP_SECP256R1, mbedtls_pk_ec(key), not_random, NULL);
    mbedtls_x509write_crt_init(&writer);
    mbedtls_x509write_crt_set_subject_key(&writer, &key);
    mbedtls_x509write_crt_set_issuer_key(&writer, &key);
    mbedtls_x509write_crt_set_md_alg(&writer, MBEDTLS_MD_SHA256);
    failed |= mbedtls_x509write_crt_set_serial_raw(&writer, &serial, 1);
    failed |= mbedtls_x509write_crt_set_subject_name(&writer, "CN=server");
    failed |= mbedtls_x509write_crt_set_issuer_name(&writer, "CN=server");
    failed |= mbedtls_x509write_crt_set_validity(&writer, "20200101000000", "20400101000000");
    len = mbedtls_x509write_crt_der(&writer, der, sizeof der, not_random, NULL);
    return failed || len < 0 ||
           mbedtls_x509_crt_parse_der(&certificate, der + sizeof der - len, (size_t)len) ||
           mbedtls_ssl_conf_own_cert(config, &certificate, &key);
}

int main(int argc, char **argv)
{
    static int suites[8];
    unsigned char text[8] = "";
    int failed = psa_crypto_init();

    for (int i = 2; i < argc; i++)
        suites[i - 2] = mbedtls_ssl_get_ciphersuite_id(argv[i]);
    for (int is_server = 0; is_server < 2; is_server++) {
        struct end *end = &ends[is_server];

        mbedtls_ssl_config_init(&end->config);
        mbedtls_ssl_init(&end->ssl);
        failed |= mbedtls_ssl_config_defaults(&end->config, is_server, MBEDTLS_SSL_TRANSPORT_STREAM,
                                              MBEDTLS_SSL_PRESET_DEFAULT);
        mbedtls_ssl_conf_max_tls_version(&end->config, 0x301 + atoi(argv[1]));
        mbedtls_ssl_conf_rng(&end->config, not_random, NULL);
        mbedtls_ssl_conf_authmode(&end->config, MBEDTLS_SSL_VERIFY_NONE);
        if (is_server)
            failed |= give_certificate(&end->config);
        else if (argc > 2)
            mbedtls_ssl_conf_ciphersuites(&end->config, suites);
        failed |= mbedtls_ssl_setup(&end->ssl, &end->config);
        mbedtls_ssl_set_bio(&end->ssl, end, send_to_peer, receive, NULL);
    }
    for (int turn = 0; turn < 8; turn++)
        mbedtls_ssl_handshake(&ends[turn % 2].ssl);
    failed |= mbedtls_ssl_write(&ends[0].ssl, (const unsigned char *)"record", 7) != 7;
    failed |= mbedtls_ssl_read(&ends[1].ssl, text, sizeof text) != 7;
    printf("%s %s\n", mbedtls_ssl_get_ciphersuite(&ends[1].ssl), text);
    return failed;
}
