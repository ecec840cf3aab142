/* TLS's default order of cipher suites.  SPDX-License-Identifier: MIT

   Mbed TLS puts ChaCha20-Poly1305 first, which suits a CPU without AES instructions.  With a unit,
   AES-GCM and AES-CCM move ahead of it.  Only suites with the same key exchange do, so no peer gets
   a weaker one than before.  The stock list has been compiled under another name. */
#include <mbedtls/ssl.h>
#include <string.h>

#include "libaes_choice.h"

const int *mbedtls_ssl_stock_ciphersuites(void);

enum { MOST_SUITES = 256 };

static int has_aes_unit(void)
{
#define LIBAES_BACKEND_ROW(backend, units, ...)                                                    \
    if (strcmp(units, "none") == 0 && strcmp(libaes_port_choice.name, #backend) == 0)              \
        return 0;
#include <libaes/backends.def>
    return 1;
}

/* Through weak references, so that asking links no hash. */
#define LIBAES_GHASH_ROW(hash, ...)                                                                \
    static const libaes_ghash_impl if_linked_##hash                                                \
        __attribute__((weakref("libaes_ghash_" #hash), section(".rodata")));
#include <libaes/ghashes.def>
#undef LIBAES_GHASH_ROW

static int has_hash_unit(void)
{
#define LIBAES_GHASH_ROW(hash, units, ...)                                                         \
    if (strcmp(units, "none") != 0 && libaes_port_choice.ghash == &if_linked_##hash)               \
        return 1;
#include <libaes/ghashes.def>
    return 0;
}

/* Whether SUITE is AES in MODE with a whole tag, and otherwise like CHACHA. */
static int can_replace(int suite, mbedtls_cipher_mode_t mode,
                       const mbedtls_ssl_ciphersuite_t *chacha)
{
    const mbedtls_ssl_ciphersuite_t *it = mbedtls_ssl_ciphersuite_from_id(suite);
    int cipher = it->MBEDTLS_PRIVATE(cipher);
    int is_aes = mode == MBEDTLS_MODE_GCM
                     ? cipher == MBEDTLS_CIPHER_AES_128_GCM || cipher == MBEDTLS_CIPHER_AES_256_GCM
                     : cipher == MBEDTLS_CIPHER_AES_128_CCM || cipher == MBEDTLS_CIPHER_AES_256_CCM;

    return is_aes && !(it->MBEDTLS_PRIVATE(flags) & MBEDTLS_CIPHERSUITE_SHORT_TAG) &&
           it->MBEDTLS_PRIVATE(key_exchange) == chacha->MBEDTLS_PRIVATE(key_exchange);
}

/* Moves those suites to just before the one at PLACE, and returns where that is then. */
static int *promote(int *place, mbedtls_cipher_mode_t mode)
{
    for (int *later = place + 1; *later; later++) {
        int suite = *later;

        if (can_replace(suite, mode, mbedtls_ssl_ciphersuite_from_id(*place))) {
            memmove(place + 1, place, (size_t)(later - place) * sizeof *place);
            *place++ = suite;
        }
    }
    return place;
}

const int *mbedtls_ssl_list_ciphersuites(void)
{
    static int order[MOST_SUITES + 1], is_ready;
    const int *stock = mbedtls_ssl_stock_ciphersuites();

#ifdef MBEDTLS_SSL_CIPHERSUITES
    return stock;
#endif
    if (is_ready || !has_aes_unit())
        return is_ready ? order : stock;
    for (int i = 0; i < MOST_SUITES && stock[i]; i++)
        order[i] = stock[i];
    for (int *place = order; *place; place++) {
        if (mbedtls_ssl_ciphersuite_from_id(*place)->MBEDTLS_PRIVATE(cipher) !=
            MBEDTLS_CIPHER_CHACHA20_POLY1305)
            continue;
        /* Without a unit for its hash, GCM is much slower than CCM. */
        if (has_hash_unit())
            place = promote(place, MBEDTLS_MODE_GCM);
        place = promote(promote(place, MBEDTLS_MODE_CCM), MBEDTLS_MODE_GCM);
    }
    is_ready = 1;
    return order;
}
